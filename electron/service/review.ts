import type { Question, Review } from '@shared/engine/dice/question'
import { netChanges, type Change } from '../storage/changes'
import { lineInRow } from '../storage/journal-rows'

const parsed = (image: string | null) => (image === null ? null : JSON.parse(image))

export function reviewOf(changes: Change[], dropped: Review['dropped']): Question {
  const net = netChanges(changes)
  const characters = net.filter(({ table }) => table === 'characters')
  const lines = net.filter(({ table }) => table === 'journal')
  return {
    asks: [],
    lines: lines.flatMap(({ after }) => (after ? lineInRow(after) : [])),
    characters: [],
    review: {
      characters: characters.map(({ before, after }) => ({ before: parsed(before), after: parsed(after) })),
      linesBefore: lines.flatMap(({ before }) => (before ? lineInRow(before) : [])),
      dropped,
    },
  }
}
