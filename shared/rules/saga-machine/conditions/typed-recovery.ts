import type { Parse } from '../../../command-bar/grammar'
import { oneAtATime } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import type { SagaCharacter } from '../game'
import { focus, stand } from './recovery-commands'

const ACTIONS = [
  { words: /^(stands?( up)?|gets? up)$/i, does: 'stands', command: stand },
  { words: /^focus(es)?$/i, does: 'uses Focus', command: focus },
]

/** "stands up", "focuses" */
export const readRecoveryAction = (parsed: string[], [doer, ...more]: SagaCharacter[]): Parse[] =>
  ACTIONS.filter(({ words }) => words.test(parsed.join(' '))).map(({ does, command }) => {
    if (!doer || more.length) return oneAtATime()
    return { label: `${doer.name} ${does}`, request: toRequest(command, { who: doer.id }) }
  })
