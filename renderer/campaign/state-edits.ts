import type { Character, GameTypes, Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/engine/rule-set'
import { recordsOf } from './store'
import { edit } from './writes'

/** Edits a character's state as it is when the command goes out, so that two quick edits both count. `what` names it for Undo. */
export function editStateIn<G extends GameTypes>(rules: RuleSet<G>) {
  return (who: Id, what: string, change: (state: G['state'], character: Character<G>) => Partial<G['state']>) => {
    const { characters } = recordsOf(rules)
    return edit(who, what, () => {
      const character = characters.get(who)
      return character ? { state: Object.fromEntries(Object.entries(change(character.state, character))) } : {}
    })
  }
}

/** The list with one entry changed, or with null gone. */
export const changedIn = <T extends { id: Id }>(list: T[], id: Id, to: Partial<T> | null): T[] =>
  list.flatMap((entry) => (entry.id !== id ? entry : to ? { ...entry, ...to } : []))
