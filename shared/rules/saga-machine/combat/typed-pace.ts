import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import type { SagaCharacter, SagaWorld } from '../game'
import { PACES, paceWords } from './ap'
import { setPace } from './round-commands'

const TYPED_PACE = /^(?:(?:go|goes|is|are|takes?) )?(?:a )?(fast|slow)(?: turns?)?$/i

/** "fast", "goes slow", "takes a fast turn". Of several, it is for those player characters whose pace can still change. */
export function readPace(words: string[], who: SagaCharacter[], { campaign, encounter }: SagaWorld): Parse[] {
  const typed = TYPED_PACE.exec(words.join(' '))?.[1]?.toLowerCase()
  const pace = PACES.find((each) => each === typed)
  if (!pace) return []
  const changing = who.filter(({ side, state }) => side === 'party' && state.pace !== pace)
  const late = changing.filter(({ id }) => encounter?.acted.includes(id))
  const free = changing.filter((one) => !late.includes(one))
  // With nobody to change, the command's own refusal says why.
  const named = [free, late].find(({ length }) => length) ?? who
  const leftOut = named === free && late.length ? `. Too late for ${namesFor(late)}` : ''
  return [
    {
      label: `${namesFor(named)} ${named.length > 1 ? 'go' : 'goes'} ${pace}`,
      explain: paceWords(pace, campaign.settings) + leftOut,
      request: toRequest(setPace, { who: idsOf(named), pace }),
    },
  ]
}
