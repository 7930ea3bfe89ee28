import type { CommandRequest } from '../engine/command'
import type { Character, Id } from '../engine/records'
import type { Parse } from './grammar'
import { idsOf, namesFor, NO_LONGER, startedBy } from './words'

const RECOVERY = new RegExp(`^${NO_LONGER} (\\S+)$`, 'i')

interface Recovery<Kind> {
  kinds: readonly Kind[]
  nameOf(kind: Kind): string
  end(who: Id[], kind: Kind): CommandRequest
}

/** "not shaken", "is no longer dying" */
export const recoveryParser =
  <Kind extends string>(game: Recovery<Kind>) =>
  (typedWords: string[], who: Character[]): Parse[] => {
    const typed = typedWords.join(' ')
    const [, name = ''] = RECOVERY.exec(typed) ?? []
    return startedBy(name, game.kinds).map((kind) => ({
      label: `End ${game.nameOf(kind)} for ${namesFor(who)}`,
      request: game.end(idsOf(who), kind),
    }))
  }
