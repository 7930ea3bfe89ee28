import { journalLines, type JournalLine } from '../engine/journal'
import type { Field } from './field'
import { FULL_RUNS, type Played, type Sample } from './figures'
import { daysToRecover } from './recovery'
import { Run, type Result } from './run'

/** Weeks of downtime cost far more to play than a fight, so they follow only the first run of each batch. */
const BATCH = 20

/** The seeds are always the same, so the same fight gives the same figures. This is one of so many even shares. */
export const seedsOf = (share = 0, shares = 1): number[] =>
  Array.from({ length: FULL_RUNS }, (_, seed) => seed).filter((seed) => Math.floor(seed / BATCH) % shares === share)

export function playOnce(field: Field, seed: number): Played {
  const run = new Run(field, seed)
  return { ...run.play(), seed, days: seed % BATCH ? null : daysToRecover(run.world, seed) }
}

export const sampleOf = ({ party, tactics }: Field, results: Played[]): Sample => ({
  party: party.map((one) => ({ id: one.id, name: one.name, unarmed: !tactics.attacks(one, one).length })),
  results,
})

export interface Story extends Result {
  lines: Pick<JournalLine, 'type' | 'kind' | 'text' | 'detail' | 'dice'>[]
}

/** Plays one run again, and keeps its journal. */
export function storyOf(field: Field, seed: number): Story {
  const lines: Story['lines'] = []
  const result = new Run(field, seed).play((world) => {
    for (const { quiet, type, kind, text, detail, dice } of journalLines(world)) {
      if (!quiet) lines.push({ type, kind, text, detail, dice })
    }
  })
  return { ...result, lines }
}
