import { readChapters, readCommand, readJournal, readRecap } from '@shared/api/calls/journal'
import { commandIdOf, type Character } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { THREADS } from '../../jobs/threads'
import { commandsSince } from '../../storage/history'
import { handle } from '../handler'
import { journalPage, newestChapters } from '../journal-queries'

export const handlers = [
  handle(readJournal, ({ campaign }, filters) => journalPage(campaign.file, filters)),

  handle(readChapters, ({ campaign }, { count }) => {
    const chapters = newestChapters(campaign.file, count + 1)
    return { chapters: chapters.slice(0, count), more: chapters.length > count }
  }),

  handle(readRecap, ({ jobs }, { chapter }) => jobs.run(THREADS.print, 'readRecap', chapter)),

  handle(readCommand, ({ campaign: { file } }, { line, who }) => {
    const commands = commandsSince(file, commandIdOf(line))
    const { name, label, input, inputLog } = commands[0] ?? refuse('That is too far back to change.')
    const changes = commands.flatMap((recorded) => recorded.changes).filter(({ table }) => table === 'characters')
    // The character's first change since then has the earlier record. With no change, today's record is right.
    const characters = [...new Set(who)].flatMap((id): Character[] => {
      const first = changes.find((change) => change.id === id)
      const image = first ? first.before : file.image('characters', id)
      return image === null ? [] : [JSON.parse(image)]
    })
    return { name, label, input, inputLog, characters }
  }),
]
