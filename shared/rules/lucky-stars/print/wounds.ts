import { effectWords } from '../../../engine/actions/words'
import { isMechanical } from '../../../engine/bodies'
import { capitalised, counted } from '../../../engine/text/phrase'
import type { Entry } from '../../../players/phone-rules'
import type { Ailments } from '../../../players/standing'
import { cell, heading, passage, type Row, type Section } from '../../../print/blocks'
import { figure, figureWidth } from '../../../print/figure'
import { CAPTION, STRONG, tickBox } from '../../../print/marks'
import { table } from '../../../print/table'
import { actions } from '../actions/action-rules'
import { effectsOf } from '../combat/damage-outcomes'
import { conditionsOf } from '../conditions/afflictions'
import { CONDITION_RULES, conditionName } from '../conditions/condition-rules'
import { bleedings, conditionOf, restrainedParts } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import { maxVit, stressThreshold } from '../sheet/scores'
import type { StarsCharacter } from '../game'
import type { ConditionKind } from '../names'
import type { Timer, Wound } from '../sheet/state'
import { canReopen, daysLeft, hasReopened, scarName, severityOf, woundName } from '../wounds/wound-types'

const woundDetail = (wound: Wound) =>
  [wound.subject, ...effectsOf(wound), canReopen(wound) && 'reopens at 3 AP', hasReopened(wound) && 'reopened']
    .filter(Boolean)
    .join(' · ')

export const woundEntry = (wound: Wound): Entry => ({
  title: woundName(wound),
  value: wound.dressed
    ? `Dressed, ${counted(daysLeft(wound) ?? 0, 'day')} left`
    : isMechanical(wound.body)
      ? 'Not repaired'
      : 'Not dressed',
  detail: woundDetail(wound),
})

export function woundTable(character: StarsCharacter | null, width: number): Section {
  const heals = !isMechanical(character?.sheet.body)
  const healing: [string, number][] = [
    ['Dressed', width - 116],
    ['Days left', width - 54],
  ]
  return table({
    title: 'Wounds',
    aside: heals ? 'Only a dressed wound heals' : 'Each needs a repair',
    width,
    columns: [['Wound', 0], ...(heals ? healing : [])],
    rows: (character?.state.wounds ?? []).map((wound) => [
      { passages: [passage(woundName(wound)), passage(woundDetail(wound), CAPTION)] },
      ...(heals ? [{ marks: tickBox(8, 0, wound.dressed) }, passage(daysLeft(wound) ?? '', STRONG)] : []),
    ]),
  })
}

export const scars = (character: StarsCharacter | null, width: number): Section => ({
  head: heading('Scars', width),
  body: (character?.state.scars ?? []).map((scar) => ({
    cells: [cell(0, width, passage(`${capitalised(scarName(scar))}${scar.subject && `, ${scar.subject}`}`))],
  })),
  ruled: width,
})

const timed = (title: string, timer?: Timer | null) => (timer ? `${title}, ${counted(timer.rounds, 'round')}` : title)

function conditionTitle(character: StarsCharacter, kind: ConditionKind): string {
  if (kind === 'stressed') return conditionName(kind)
  const parts = kind === 'restrained' ? restrainedParts(character).filter(Boolean).join(', ') : ''
  const count = kind === 'bleeding' ? bleedings(character).length : 1
  return timed(`${conditionName(kind, parts)}${count > 1 ? ` ×${count}` : ''}`, conditionOf(character, kind)?.timer)
}

export const conditionLines = (character: StarsCharacter): { title: string; line: string }[] => [
  ...(character.state.dead ? [{ title: 'Dead', line: '' }] : []),
  ...conditionsOf(character).map((kind) => ({
    title: conditionTitle(character, kind),
    line: CONDITION_RULES[kind].line,
  })),
]

const effectLines = ({ state }: StarsCharacter) =>
  state.effects.map((effect) => ({
    title: timed(effect.title, effect.timer),
    line: capitalised(effectWords(actions, { ...effect, timer: null }).join(' · ')),
  }))

export const hurtPlaces = ({ state }: StarsCharacter) => state.wounds.map(({ limb }) => ({ part: limb }))

export function ailments(character: StarsCharacter): Ailments {
  const stress = stressTotal(character)
  return {
    score: `VIT ${character.state.vit} of ${maxVit(character)}${stress ? `, Stress ${stress} of ${stressThreshold(character)}` : ''}`,
    injuries: character.state.wounds.map((wound) => ({
      ...woundEntry(wound),
      tone: severityOf(wound) === 'major' ? 'grave' : 'wound',
    })),
    conditions: [...conditionLines(character), ...effectLines(character)].map(({ title, line }) => ({
      title,
      detail: line,
    })),
  }
}

export function conditions(character: StarsCharacter | null, width: number): Section {
  const ruled = width - figureWidth(character?.sheet.body) - 10
  return {
    head: heading('Conditions', width),
    body: (character ? [...conditionLines(character), ...effectLines(character)] : []).map(({ title, line }): Row => ({
      cells: [cell(0, ruled, passage(title, STRONG), passage(line, CAPTION))],
    })),
    ruled,
    beside: figure(character?.sheet.body, character ? hurtPlaces(character) : [], width),
  }
}
