import { scratchWorld, sourceIn } from '../downtime/snapshot'
import { createGroup } from '../engine/characters'
import { clockText } from '../engine/clock'
import { SeededDice, seededTable } from '../engine/dice/seeded-table'
import { openEncounter } from '../engine/fight/encounters'
import { withCommas } from '../engine/records/fields'
import { groupWords, lineUpWords, type PreparedEncounter } from '../engine/records/prepared-encounter'
import type { RuleSet } from '../engine/rule-set'
import { capitalised } from '../engine/text/phrase'
import { across, cell, heading, labelledCells, passage, type Band, type Section } from '../print/blocks'
import { titleBand, withFooters } from '../print/frame'
import { box, CAPTION, centred, SHEET_WIDTH, SMALL, STRONG, textStyle, upright, type Graphic } from '../print/marks'
import { layOut, type PageSetup } from '../print/pages'
import { statBlock } from '../print/stat-block'
import { table } from '../print/table'
import { arrivalOf, sourcesOf, type Fight } from './fight'
import type { FightForecast } from './figures'
import * as words from './words'

const HALF = 384

const paragraph = (text: string, style = SMALL): Section['body'][number] => ({
  cells: [cell(0, SHEET_WIDTH, passage(text, style))],
})

function summary(forecast: FightForecast): Section {
  const { word, says } = words.verdictOf(forecast)
  const chances = words.chancesOf(forecast)
  const width = HALF / chances.length
  const marks = chances.flatMap(([label, chance], i) => [
    centred(label, (i + 0.5) * width, 14, CAPTION),
    centred(chance, (i + 0.5) * width, 35, textStyle('strong', 20), width - 12),
    ...(i ? [upright(i * width, 1, 50)] : []),
  ])
  return {
    head: heading('Forecast', HALF, `${withCommas(forecast.runs)} runs, with the party as it is`),
    body: [
      { height: 5, marks: [] },
      { cells: [cell(0, HALF, passage(word, textStyle('serif', 22)), passage(says))] },
      { height: 56, marks: [...marks, box(0, 0, HALF, 52, 1.2, 7)] },
      ...words
        .spansOf(forecast)
        .map(([label, span]) => ({ cells: labelledCells(label, span, 0, HALF, 62), tight: true })),
    ],
  }
}

const fates = ({ party, runs }: FightForecast): Section => ({
  ...table({
    title: 'The party',
    width: HALF,
    columns: [
      ['Who', 0],
      ['Drops', 138],
      ['Impaired', 220],
      ['Dies', 302],
    ],
    rows: party.map(({ name, drop, impairment, death }) => [
      passage(name, STRONG),
      ...[drop, impairment, death].map((chance) => passage(words.chanceWords(chance, runs), SMALL)),
    ]),
  }),
  full: true,
})

function forecastBands(fight: Fight, forecast: FightForecast | string): Band[] {
  if (typeof forecast === 'string') {
    return [across({ head: heading('Forecast', SHEET_WIDTH), body: [paragraph(`There is no forecast. ${forecast}`)] })]
  }
  const assumed = [...words.caveatsOf(forecast), words.ordersWords(fight.orders), words.NO_MAP]
  return [
    {
      columns: [
        { x: 0, sections: [summary(forecast)] },
        { x: SHEET_WIDTH - HALF, sections: [fates(forecast)] },
      ],
    },
    { ...across({ body: [paragraph(assumed.join(' '), CAPTION)] }), gap: 2 },
  ]
}

/** Each line's creatures are made as starting the fight would make them, so they have the names that they will have. */
async function statBlocks(rules: RuleSet, fight: Fight): Promise<Band[]> {
  const [game, phone] = await Promise.all([rules.print(), rules.phone()])
  const campaign = { ...fight.campaign, encounter: null, paused: [] }
  const source = sourceIn({ campaign, characters: fight.characters, plan: null })
  const world = scratchWorld(rules, source, seededTable(new SeededDice(0)))
  openEncounter(world, { name: '' })

  return fight.groups
    .toSorted((a, b) => Number(a.reinforcement) - Number(b.reinforcement))
    .map((group) => {
      const title = groupWords(group)
      const isDeleted = sourcesOf([group]).some((id) => !world.characters.find(id))
      const creatures = isDeleted ? [] : createGroup(world, group).map((id) => world.character(id))
      const [character] = creatures
      if (!character || rules.isDead(character)) {
        const why = character ? 'Dead, and so left out of the fight.' : 'Deleted from the roster.'
        return across({ head: heading(title, SHEET_WIDTH), body: [paragraph(why)] })
      }
      const aside = [
        capitalised(character.side),
        character.minion && 'minion',
        character.concealed && 'hidden',
        group.reinforcement && `reinforcement, forecast for round ${arrivalOf(fight, group.id)}`,
      ]
      const block = {
        title,
        aside: aside.filter(Boolean).join(' · '),
        character,
        sheet: phone.sheet(character, true),
        names: creatures.map(({ name }) => name),
      }
      return statBlock(block, game, rules.actions)
    })
}

/** A prepared fight, for the GM alone. In place of a `forecast` there may be the reason why there is none. */
export async function fightPages(
  rules: RuleSet,
  prepared: PreparedEncounter,
  fight: Fight,
  forecast: FightForecast | string,
): Promise<(setup: PageSetup) => Graphic[][]> {
  const { name, notes, startedBy } = prepared
  const { minute, firstDate } = fight.campaign
  const started: [string, string] =
    rules.turns.startersGain && startedBy ? ['Started by', `The ${startedBy}`] : ['Game', rules.name]
  const bands = [
    { ...across({ body: [paragraph(lineUpWords(prepared), STRONG)] }), gap: 2 },
    ...(notes.trim() ? [across({ head: heading('Notes', SHEET_WIDTH), body: [paragraph(notes)] })] : []),
    ...forecastBands(fight, forecast),
    ...(await statBlocks(rules, fight)),
  ]
  return (setup) => {
    const now = clockText(minute, firstDate)
    const title = titleBand(['Prepared fight', name], started, ['Printed at', now], setup)
    return withFooters(layOut([title, ...bands], setup), name, `For the GM · ${rules.name}`, setup)
  }
}
