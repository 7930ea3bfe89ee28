import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor, NO_LONGER, oneAtATime } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import type { SagaCharacter } from '../game'
import { setUnconscious } from './condition-commands'
import { focus, stand } from './recovery-commands'

const ACTIONS = [
  { words: /^(stands?( up)?|gets? up)$/i, does: 'stands', command: stand },
  { words: /^focus(es)?$/i, does: 'uses Focus', command: focus },
]

/** "stands up", "focuses" */
export const readRecoveryAction = (typedWords: string[], [doer, ...more]: SagaCharacter[]): Parse[] =>
  ACTIONS.filter(({ words }) => words.test(typedWords.join(' '))).map(({ does, command }) => {
    if (!doer || more.length) return oneAtATime()
    return { label: `${doer.name} ${does}`, request: toRequest(command, { who: doer.id }) }
  })

const PASSES_OUT = /^(?:(?:is |are |falls? )?(?:unconscious|knocked out)|pass(?:es)? out)$/i
const WAKES = new RegExp(`^(?:wakes?(?: up)?|${NO_LONGER} unconscious)$`, 'i')

/** "unconscious", "passes out", "wakes" */
export function readConsciousness(words: string[], who: SagaCharacter[]): Parse[] {
  const unconscious = PASSES_OUT.test(words.join(' '))
  if (!unconscious && !WAKES.test(words.join(' '))) return []
  const label = `${unconscious ? 'Knock out' : 'Wake'} ${namesFor(who)}`
  return [{ label, request: toRequest(setUnconscious, { who: idsOf(who), unconscious }) }]
}
