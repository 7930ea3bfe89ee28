import { timingWords } from '../../../engine/actions/words'
import { capitalised } from '../../../engine/text/phrase'
import type { Entry } from '../../../players/phone-rules'
import type { Ailments } from '../../../players/standing'
import { cell, heading, passage, type Row, type Section } from '../../../print/blocks'
import { figure, figureWidth } from '../../../print/figure'
import { box, SMALL, CAPTION, centred, textStyle, STRONG, tickBox } from '../../../print/marks'
import { table } from '../../../print/table'
import { actions } from '../actions/action-rules'
import { CONDITION_RULES } from '../conditions/condition-rules'
import { isLeftByWound, type Effect } from '../conditions/effects'
import { endingWords, traitWords } from '../deck/card-words'
import type { SagaCharacter } from '../game'
import { DAMAGE_NAMES } from '../names'
import { dropsAtHealth } from '../bodies/vehicles'
import { health, isExhausted, woundTotal } from '../sheet/scores'
import { INJURY_NAMES, injuryName, type Injury } from '../sheet/state'
import { injuryMark } from './wound-track'

/** What an injury is, or what did it: "Gashed arm", "Cutting". */
export const injuryCause = ({ subject, type, ongoing }: Injury) =>
  `${subject || capitalised(type ? DAMAGE_NAMES[type] : '')}${ongoing ? ' (ongoing)' : ''}`

export const injuryTable = (character: SagaCharacter | null, width: number): Section =>
  table({
    title: 'Injuries',
    width,
    columns: [
      ['Injury', 0],
      ['Kind', width - 212],
      ['Value', width - 90],
      ['Treated', width - 44],
    ],
    rows: (character?.state.injuries ?? []).map((injury) => [
      injuryCause(injury),
      { marks: [injuryMark(injury.kind, 6, 0, 5)], indent: 19, passages: [passage(INJURY_NAMES[injury.kind])] },
      passage(injury.value, STRONG),
      { marks: tickBox(8, 0, injury.treated) },
    ]),
  })

export const effectTitle = ({ title, side }: Pick<Effect, 'title' | 'side'>) => (side ? `${title} (${side})` : title)

/** An effect's name, each thing that it does, and how it ends. */
const effectText = ({ title, side, note, traits, until, body, timing }: Effect) => ({
  name: effectTitle({ title, side }),
  does: [...timingWords(actions, timing).map(capitalised), ...traits.map((trait) => traitWords(trait, body)), note],
  ends: timing?.minutesLeft ? '' : endingWords({ until, body }),
})

function effectRow(effect: Effect, width: number): Row {
  const { card } = effect
  const { name, does, ends } = effectText(effect)
  const indent = card ? 44 : 0
  const passages = [
    passage(name, textStyle('serif', 15)),
    ...does.map((text) => passage(text, SMALL)),
    passage(ends, CAPTION),
  ]
  const marks = card ? [box(0, -6, 35, 47), centred(card, 17.5, 17.5, textStyle('serif', 14), 30)] : []
  return { cells: [cell(indent, width - indent, ...passages)], marks, lines: card ? 3 : 1 }
}

export function conditionsOf(character: SagaCharacter): [name: string, effect: string][] {
  const { conditions, unconscious, dead } = character.state
  const counted = conditions.map(({ kind, count, subject, type }): [string, string] => {
    const about = kind === 'bleeding' ? DAMAGE_NAMES[type] : subject
    const { name, effect } = CONDITION_RULES[kind]
    return [`${name}${count > 1 || kind === 'dying' ? ` ${count}` : ''}${about && ` (${about})`}`, effect]
  })
  if (isExhausted(character)) counted.push(['Fatigue', 'Half Move, and ⊖ on physical tests'])
  if (dead || unconscious) counted.unshift([dead ? 'Dead' : 'Unconscious', ''])
  return counted
}

export function impairments(character: SagaCharacter | null, width: number): Section {
  const ruled = width - figureWidth(character?.sheet.body) - 10
  const effects = character?.state.effects ?? []
  const conditions = (character ? conditionsOf(character) : []).map(([name, effect]): Row => ({
    cells: [cell(0, ruled, passage(name, STRONG), passage(effect, CAPTION))],
  }))
  return {
    head: heading('Impairments and conditions', width),
    body: [...effects.map((effect) => effectRow(effect, ruled)), ...conditions],
    ruled,
    beside: figure(character?.sheet.body, effects, width),
  }
}

function effectEntry(effect: Effect): Entry {
  const { name, does, ends } = effectText(effect)
  return { title: name, detail: [...does, ends].filter(Boolean).join(' · ') }
}

/** An injury hinders nobody by itself: it brings Health nearer, and a Grave Wound may leave an impairment. */
function scoreWords(character: SagaCharacter): string {
  const [total, full] = [woundTotal(character), health(character)]
  const score = `Wound Total ${total}, of Health ${full}`
  if (!total || dropsAtHealth(character)) return score
  return `${score}: ${total < full ? `with ${full - total} more, ` : ''}wounds turn grave and bring Dying`
}

export function ailments(character: SagaCharacter): Ailments {
  const { injuries, effects, stress } = character.state
  return {
    score: scoreWords(character),
    injuries: [
      ...injuries.map((injury) => ({
        title: injuryName(injury),
        tone: injury.kind,
        detail: [
          injuryCause(injury.kind === 'fatigue' ? { ...injury, type: null } : injury).trim(),
          injury.treated && 'treated',
        ]
          .filter(Boolean)
          .join(' · '),
      })),
      ...effects.filter(isLeftByWound).map(effectEntry),
    ],
    conditions: [
      ...conditionsOf(character).map(([title, detail]) => ({ title, detail })),
      ...effects.filter((effect) => !isLeftByWound(effect)).map(effectEntry),
      ...(stress ? [{ title: `Stress ${stress}` }] : []),
    ],
  }
}
