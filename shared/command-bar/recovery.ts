import type { Order } from '../api/command'
import type { Character, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import { idsOf, namesFor, startedBy } from './deed-words'
import type { Reading } from './jots'

interface Recovery<Kind> {
  kinds: readonly Kind[]
  nameOf(kind: Kind): string
  end(who: Id[], kind: Kind): Order
  /** What to do in place of "heal 3", which neither game has a rule for. */
  healing: string
}

/** "not shaken", "is no longer dying" */
export const recoveryReader =
  <Kind extends string>(game: Recovery<Kind>) =>
  (jotted: string[], who: Character[]): Reading[] => {
    const typed = jotted.join(' ')
    if (/^(is |are )?heal(s|ed)?\b/i.test(typed)) refuse(game.healing)
    const [, name = ''] = /^(?:(?:is |are )?(?:not|no longer)|(?:is|are)n['’]?t) (\S+)$/i.exec(typed) ?? []
    return startedBy(name, game.kinds).map((kind) => ({
      label: `End ${game.nameOf(kind)} for ${namesFor(who)}`,
      order: game.end(idsOf(who), kind),
    }))
  }
