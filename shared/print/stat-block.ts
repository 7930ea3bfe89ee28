import type { ActionRules } from '../engine/actions/rules'
import { actionWords, usesWords } from '../engine/actions/words'
import type { Character, GameTypes } from '../engine/records'
import type { Entry, OwnSheet, Score } from '../players/phone-rules'
import { entryText } from '../players/standing'
import { across, cell, heading, passage, type Band, type Drawing, type Row } from './blocks'
import { CAPTION, centred, FAINT, GREY, rule, SHEET_WIDTH, SMALL, textStyle, upright } from './marks'
import type { SheetRules } from './rules'
import { tallyRows } from './tallies'

/** One creature, or several that are alike. */
export interface StatBlock {
  title: string
  /** "Enemy · minions · hidden" */
  aside: string
  character: Character
  sheet: OwnSheet
  /** One for each of them. */
  names: string[]
}

const LABEL = 70

/** The stats, and after a line the scores that come of them. */
function numbers({ stats, scores, counters }: OwnSheet): Drawing {
  // A counter is given at its full value, since the tallies show what is gone. Stress only counts up.
  const pools = counters.flatMap(({ label, full }) =>
    full === undefined || label === 'Stress' || scores.some((score) => score.label === label)
      ? []
      : { label, value: `${full}` },
  )
  const all: Score[] = [...stats, ...scores, ...pools]
  const width = SHEET_WIDTH / all.length
  const marks = all.flatMap(({ label, value }, i) => [
    centred(label, (i + 0.5) * width, 11, textStyle('plain', 11, GREY), width - 4),
    centred(value, (i + 0.5) * width, 28, textStyle('strong', 17), width - 6),
  ])
  return { height: 42, marks: [...marks, upright(stats.length * width, 5, 32), rule(0, 42, SHEET_WIDTH, 0.8, FAINT)] }
}

const inShort = ({ title, value }: Entry) => (value ? `${title} ${value}` : title)

/** Short entries share a line. */
const listText = (entries: Entry[]) =>
  entries.some(({ detail }) => detail)
    ? entries.map(entryText).join('\n')
    : entries.map(inShort).join(' · ').replaceAll('. · ', '. ')

export function statBlock(
  { title, aside, character, sheet, names }: StatBlock,
  game: SheetRules,
  actions: ActionRules<GameTypes>,
): Band {
  const items = character.state.items.map((item) => ({
    title: item.name,
    value: usesWords(item.uses, item.reusable),
    detail: actionWords(actions, item).join(' · '),
  }))
  const { injuries, conditions } = game.ailments(character)
  const lists = [
    ...sheet.lists,
    { title: 'Ammunition', entries: sheet.ammunition },
    { title: 'Items', entries: items },
    { title: 'State', entries: [...injuries, ...conditions] },
  ]
  const lines: [string, string][] = [
    ...lists.map(({ title, entries }): [string, string] => [title, listText(entries)]),
    ['Traits', character.traits],
    ['Gear', character.gear],
    ['Notes', [character.notes, character.privateNotes].filter(Boolean).join('\n')],
  ]
  const given = lines.filter(([, text]) => text.trim())
  const rows = given.map(([label, text]): Row => ({
    cells: [cell(0, LABEL, passage(label, CAPTION)), cell(LABEL + 6, SHEET_WIDTH - LABEL - 6, passage(text, SMALL))],
    tight: true,
  }))
  return across({
    head: heading(title, SHEET_WIDTH, aside),
    body: [numbers(sheet), { height: 4, marks: [] }, ...rows, ...tallyRows(names, game.tallies(character))],
  })
}
