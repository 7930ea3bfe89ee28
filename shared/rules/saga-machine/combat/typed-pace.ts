import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import type { SagaCharacter, SagaWorld } from '../game'
import { PACES, paceWords } from './ap'
import { setPace } from './round-commands'

const TYPED_PACE = /^(?:(?:go|goes|is|are|takes?) )?(?:a )?(fast|slow)(?: turns?)?$/i

/** "fast", "goes slow", "takes a fast turn". Of several, it is for those player characters whose pace it changes. */
export function readPace(words: string[], who: SagaCharacter[], { campaign }: SagaWorld): Parse[] {
  const typed = TYPED_PACE.exec(words.join(' '))?.[1]?.toLowerCase()
  const pace = PACES.find((each) => each === typed)
  if (!pace) return []
  const changing = who.filter(({ side, state }) => side === 'party' && state.pace !== pace)
  // With nobody to change, the command's own refusal says why.
  const named = changing.length ? changing : who
  return [
    {
      label: `${namesFor(named)} ${named.length > 1 ? 'go' : 'goes'} ${pace}`,
      explain: paceWords(pace, campaign.settings),
      request: toRequest(setPace, { who: idsOf(named), pace }),
    },
  ]
}
