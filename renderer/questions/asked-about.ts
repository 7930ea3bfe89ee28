import type { Question } from '@shared/engine/question'
import type { Character, Game, Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/rules/rule-set'
import { recordsOf } from '../campaign/store'

const isSame = <G extends Game>(provisional: Character | undefined, known: Character<G>): provisional is Character<G> =>
  provisional?.id === known.id

/** Someone as she would stand if the command were done as far as its question. */
export function askedAbout<G extends Game>(rules: RuleSet<G>, question: Question, who: Id): Character<G> | undefined {
  const known = recordsOf(rules).characters.get(who)
  const provisional = question.characters.find(({ id }) => id === who)
  return known && isSame(provisional, known) ? provisional : known
}
