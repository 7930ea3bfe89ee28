import type { Question } from '@shared/engine/question'
import type { Character, Id } from '@shared/engine/records'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useSaga } from '../records'

const isSame = (provisional: Character | undefined, known: SagaCharacter): provisional is SagaCharacter =>
  provisional?.id === known.id

/** Someone as she would stand if the command were done as far as its question. */
export function askedAbout({ characters }: Question, who: Id): SagaCharacter | undefined {
  const known = useSaga().characters.get(who)
  const provisional = characters.find(({ id }) => id === who)
  return known && isSame(provisional, known) ? provisional : known
}
