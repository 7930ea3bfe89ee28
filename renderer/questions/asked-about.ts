import type { Question } from '@shared/engine/dice/question'
import type { Character, GameTypes, Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/engine/rule-set'
import { recordsOf } from '../campaign/store'

const isSame = <G extends GameTypes>(
  provisional: Character | undefined,
  known: Character<G>,
): provisional is Character<G> => provisional?.id === known.id

/** A character as they would stand if the command were done as far as its question. */
export function askedAbout<G extends GameTypes>(
  rules: RuleSet<G>,
  question: Question,
  who: Id,
): Character<G> | undefined {
  const known = recordsOf(rules).characters.get(who)
  const provisional = question.characters.find(({ id }) => id === who)
  return known && isSame(provisional, known) ? provisional : known
}
