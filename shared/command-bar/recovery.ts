import type { CommandRequest } from '../engine/command'
import type { Character, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { Parse } from './grammar'
import { idsOf, namesFor, startedBy } from './words'

interface Recovery<Kind> {
  kinds: readonly Kind[]
  nameOf(kind: Kind): string
  end(who: Id[], kind: Kind): CommandRequest
  /** What to do in place of "heal 3", which neither game has a rule for. */
  healing: string
}

/** "not shaken", "is no longer dying" */
export const recoveryParser =
  <Kind extends string>(game: Recovery<Kind>) =>
  (parsed: string[], who: Character[]): Parse[] => {
    const typed = parsed.join(' ')
    if (/^(is |are )?heal(s|ed)?\b/i.test(typed)) refuse(game.healing)
    const [, name = ''] = /^(?:(?:is |are )?(?:not|no longer)|(?:is|are)n['’]?t) (\S+)$/i.exec(typed) ?? []
    return startedBy(name, game.kinds).map((kind) => ({
      label: `End ${game.nameOf(kind)} for ${namesFor(who)}`,
      order: game.end(idsOf(who), kind),
    }))
  }
