import { apWords } from '@shared/engine/actions/words'
import { plain } from '@shared/engine/text/phrase'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useSaga } from '../records'

/** What an action would cost the character. Outside a fight it costs nothing. */
export const apTerms = ({ id, state }: SagaCharacter, ap: number): string | undefined =>
  useSaga().encounter?.order.includes(id) ? plain(apWords(ap, state.ap)) : undefined
