import { isVehicle } from '@shared/engine/bodies'
import { defense, edgeScore, fullMove, health, willpower } from '@shared/rules/saga-machine/sheet/scores'
import type { Sheet } from '@shared/rules/saga-machine/sheet/sheet'

type Overrides = Sheet['overrides']

const SCORES = [
  { id: 'health', label: 'Health', of: health, least: 1, explain: 'Str + End.' },
  { id: 'defense', label: 'Defense', of: defense, least: 0, explain: 'The middle of Dex, Spd and Per.' },
  { id: 'willpower', label: 'Willpower', of: willpower, least: 0, explain: 'The middle of Int, Chr and Det.' },
  { id: 'move', label: 'Move', of: fullMove, least: 0, explain: 'The middle of Spd, End and Det, less Bulky.' },
  { id: 'edge', label: 'Edge', of: edgeScore, least: 0, explain: 'What a critical failure refills Edge to.' },
] as const

export type Score = Pick<(typeof SCORES)[number], 'id' | 'label'>

const OF_A_VEHICLE: Partial<Record<Score['id'], string>> = {
  health: '15, doubled for each step of Size.',
  defense: 'The whole TN, never rolled: 10 − Size + Handling.',
  move: 'Its own.',
}

/** Each score with what it would be if nothing overruled it. */
export const derivedScores = (sheet: Sheet) =>
  SCORES.flatMap((score) => {
    const explain = isVehicle({ sheet }) ? OF_A_VEHICLE[score.id] : score.explain
    return explain ? { ...score, explain, derived: score.of({ sheet: { ...sheet, overrides: {} } }) } : []
  })

export const overruled = (overrides: Overrides, id: Score['id'], to?: number): Overrides => ({ ...overrides, [id]: to })
