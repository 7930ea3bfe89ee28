import type { Parse, Term } from '../../../command-bar/grammar'
import { recoveryParser } from '../../../command-bar/recovery'
import { conditionIn, idsOf, namesFor, notUnderstood, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { counted } from '../../../engine/text/phrase'
import type { StarsCharacter } from '../game'
import { GIVEN_CONDITIONS } from '../names'
import { addCondition, addStress, removeCondition } from './condition-commands'
import { CONDITION_RULES, conditionName } from './condition-rules'

/** "shaken", "confused 3 rounds", "restrained left arm", "2 stress" */
export function readCondition(typedWords: string[], who: StarsCharacter[]): Parse[] {
  const { name, rest, number } = conditionIn(typedWords)
  const onThem = ` on ${namesFor(who)}`
  // "str 8" is a check.
  if (/^stress?$/i.test(name) && !rest.length) {
    const amount = readWhole(number ?? '1', 'Stress', 1, LIMITS.score)
    return [{ label: `${amount} Stress${onThem}`, request: toRequest(addStress, { who: idsOf(who), amount }) }]
  }

  return startedBy(name, GIVEN_CONDITIONS).map((kind) => {
    const rounds = number === undefined ? undefined : readWhole(number, 'Rounds', 1, LIMITS.score)
    const part = rest.filter((word) => !(rounds && /^rounds?$/i.test(word))).join(' ')
    if (part && kind !== 'restrained') notUnderstood(part, `part of ${conditionName(kind)}`)
    return {
      label: `${conditionName(kind, part)}${onThem}${rounds ? `, for ${counted(rounds, 'round')}` : ''}`,
      request: toRequest(addCondition, { who: idsOf(who), kind, rounds, part }),
    }
  })
}

export const readRecovery = recoveryParser({
  kinds: GIVEN_CONDITIONS,
  nameOf: (kind) => conditionName(kind),
  end: (who, kind) => toRequest(removeCondition, { who, kind }),
})

export const conditionTerms: Term[] = GIVEN_CONDITIONS.map((kind) => ({
  label: conditionName(kind),
  group: 'Condition',
  explain: CONDITION_RULES[kind].line,
  words: kind,
}))
