import { order } from '../../../api/command'
import { conditionIn, idsOf, namesFor, notUnderstood, startedBy } from '../../../command-bar/deed-words'
import type { Reading, Term } from '../../../command-bar/jots'
import { recoveryReader } from '../../../command-bar/recovery'
import { readWhole } from '../../../engine/fields'
import { LIMITS } from '../../../engine/limits'
import { counted } from '../../../engine/phrase'
import { addCondition, addStress, removeCondition } from '../commands/conditions'
import { CONDITION_RULES, conditionName } from '../condition-rules'
import type { StarsCharacter } from '../game'
import { GIVEN_CONDITIONS } from '../names'

/** "shaken", "confused 3 rounds", "restrained left arm", "2 stress" */
export function readCondition(jotted: string[], who: StarsCharacter[]): Reading[] {
  const { name, rest, number } = conditionIn(jotted)
  const onThem = ` on ${namesFor(who)}`
  // "str 8" is a check.
  if (/^stress?$/i.test(name) && !rest.length) {
    const amount = readWhole(number ?? '1', 'Stress', 1, LIMITS.score)
    return [{ label: `${amount} Stress${onThem}`, order: order(addStress, { who: idsOf(who), amount }) }]
  }

  return startedBy(name, GIVEN_CONDITIONS).map((kind) => {
    const rounds = number === undefined ? undefined : readWhole(number, 'Rounds', 1, LIMITS.score)
    const part = rest.filter((word) => !(rounds && /^rounds?$/i.test(word))).join(' ')
    if (part && kind !== 'restrained') notUnderstood(part, `part of ${conditionName(kind)}`)
    return {
      label: `${conditionName(kind, part)}${onThem}${rounds ? `, for ${counted(rounds, 'round')}` : ''}`,
      order: order(addCondition, { who: idsOf(who), kind, rounds, part }),
    }
  })
}

export const readRecovery = recoveryReader({
  kinds: GIVEN_CONDITIONS,
  nameOf: (kind) => conditionName(kind),
  end: (who, kind) => order(removeCondition, { who, kind }),
  healing: 'To heal, jot the new VIT after the name, as in “vit 3”, or open Triage to treat a wound.',
})

export const conditionTerms: Term[] = GIVEN_CONDITIONS.map((kind) => ({
  label: conditionName(kind),
  group: 'Condition',
  explain: CONDITION_RULES[kind].line,
  words: kind,
}))
