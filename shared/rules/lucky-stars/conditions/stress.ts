import type { StarsCharacter } from '../game'
import { addUp, stressThreshold, type Term } from '../sheet/scores'
import type { State } from '../sheet/state'
import { stressHeldBy, woundName } from '../wounds/wound-types'
import { isSpared } from '../bodies/machines'

type Living = Pick<StarsCharacter, 'sheet' | 'state'>

const heldStress = ({ state }: Living): Term[] =>
  state.wounds.filter(stressHeldBy).map((wound) => ({ source: woundName(wound), value: stressHeldBy(wound) }))

const ownStress = ({ sheet, state }: Living) => (isSpared(sheet.body, 'stressed') ? [] : state.stress)

/** All Stress by source: first what wounds hold, then what rest removes. */
export const stressTerms = (character: Living): Term[] => [
  ...heldStress(character),
  ...ownStress(character).map(({ source, amount }) => ({ source: source || 'Other', value: amount })),
]

export const stressTotal = (character: Living) =>
  character.state.wounds.reduce((total, wound) => total + stressHeldBy(wound), 0) +
  ownStress(character).reduce((total, { amount }) => total + amount, 0)

export const isStressed = (character: Living) => stressTotal(character) >= stressThreshold(character)

export const stressOver = (character: Living) => Math.max(0, stressTotal(character) - stressThreshold(character))

export const withStress = (stress: State['stress'], source: string, amount: number): State['stress'] =>
  stress.some((entry) => entry.source === source)
    ? stress.map((entry) => (entry.source === source ? { source, amount: entry.amount + amount } : entry))
    : [...stress, { source, amount }]

/** The Stress that no wound holds, changed so that the total is as near to this as the wounds allow. The newest goes first. */
export function stressMaking(character: Living, total: number): State['stress'] {
  const { stress } = character.state
  const rise = total - stressTotal(character)
  if (rise > 0) return withStress(stress, '', rise)
  let room = total - addUp(heldStress(character))
  return stress.flatMap(({ source, amount }) => {
    const kept = Math.min(amount, room)
    room -= amount
    return kept > 0 ? { source, amount: kept } : []
  })
}
