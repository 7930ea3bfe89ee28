import { readChapters, readDeed, readJournal, readRecap } from '@shared/api/calls/journal'
import { serialOf, type Character } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { recapOf } from '@shared/journal/recap'
import { movesSince } from '../../storage/history'
import { handle } from '../handler'
import { journalPage, newestChapters, seenLines } from '../journal-queries'

export const handlers = [
  handle(readJournal, ({ campaign }, filters) => journalPage(campaign.file, filters)),

  handle(readChapters, ({ campaign }, { count }) => {
    const chapters = newestChapters(campaign.file, count + 1)
    return { chapters: chapters.slice(0, count), more: chapters.length > count }
  }),

  handle(readRecap, ({ campaign: { file, record } }, { chapter }) =>
    recapOf(seenLines(file, record, chapter), record.firstDate),
  ),

  handle(readDeed, ({ campaign: { file } }, { line, who }) => {
    const moves = movesSince(file, serialOf(line))
    const { name, label, input, tape } = moves[0] ?? refuse('That is too far back to change.')
    const changes = moves.flatMap((move) => move.changes).filter(({ table }) => table === 'characters')
    // The first change to her since then holds how she was; with none, she is as she was.
    const characters = [...new Set(who)].flatMap((id): Character[] => {
      const first = changes.find((change) => change.id === id)
      const image = first ? first.before : file.image('characters', id)
      return image === null ? [] : [JSON.parse(image)]
    })
    return { name, label, input, tape, characters }
  }),
]
