import type { Question, Review } from '@shared/engine/question'
import type { Change } from '../storage/campaign-file'

/** Each row's first image and its last, for the rows that end up different. */
function netChanges(changes: Change[]): Change[] {
  const rows = new Map<string, Change>()
  for (const change of changes) {
    const key = `${change.table} ${change.id}`
    const first = rows.get(key)
    rows.set(key, first ? { ...first, after: change.after } : change)
  }
  return [...rows.values()].filter(({ before, after }) => before !== after).sort((a, b) => a.id - b.id)
}

const parsed = (image: string | null) => (image === null ? null : JSON.parse(image))

export function reviewOf(changes: Change[], dropped: Review['dropped']): Question {
  const net = netChanges(changes)
  const characters = net.filter(({ table }) => table === 'characters')
  const lines = net.filter(({ table }) => table === 'journal')
  return {
    asks: [],
    lines: lines.flatMap(({ after }) => parsed(after) ?? []),
    characters: [],
    review: {
      characters: characters.map(({ before, after }) => ({ before: parsed(before), after: parsed(after) })),
      linesBefore: lines.flatMap(({ before }) => parsed(before) ?? []),
      dropped,
    },
  }
}
