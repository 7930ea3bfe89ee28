import type { Parse, Term } from '../../../command-bar/grammar'
import { recoveryParser } from '../../../command-bar/recovery'
import { conditionIn, idsOf, namesFor, notUnderstood, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import type { SagaCharacter } from '../game'
import { DAMAGE_NAMES, damageTypeNamed } from '../names'
import { CONDITION_KINDS, type ConditionKind } from '../sheet/state'
import { addCondition, removeCondition } from './condition-commands'
import { CONDITION_RULES } from './condition-rules'

/** What follows a condition's name: the subject of a Fear, or the type of a Bleeding. */
function detailOf(kind: ConditionKind, [first, ...more]: string[]) {
  if (first === undefined) return { words: '' }
  if (CONDITION_RULES[kind].hasSubject) {
    const subject = [first, ...more].join(' ').replace(/^(of|for|on) /i, '')
    return { subject, words: ` (${subject})` }
  }
  const type = kind === 'bleeding' && !more.length ? damageTypeNamed(first) : undefined
  return type
    ? { type, words: ` (${DAMAGE_NAMES[type]})` }
    : notUnderstood(first, `part of ${CONDITION_RULES[kind].name}`)
}

/** "dazed", "2 stunned", "is prone", "bleeding 2 cut", "fear of fire" */
export function readCondition(typedWords: string[], who: SagaCharacter[]): Parse[] {
  const { name, rest, number = '1' } = conditionIn(typedWords)
  return startedBy(name, CONDITION_KINDS).map((kind) => {
    const count = readWhole(number, 'A condition’s count', 1, LIMITS.score)
    const { words: detailWords, ...detail } = detailOf(kind, rest)
    return {
      label: `${count > 1 ? `${count} ` : ''}${CONDITION_RULES[kind].name}${detailWords} on ${namesFor(who)}`,
      request: toRequest(addCondition, { who: idsOf(who), kind, count, ...detail }),
    }
  })
}

export const readRecovery = recoveryParser({
  kinds: CONDITION_KINDS,
  nameOf: (kind) => CONDITION_RULES[kind].name,
  end: (who, kind) => toRequest(removeCondition, { who, kind }),
})

export const conditionTerms: Term[] = CONDITION_KINDS.map((kind) => ({
  label: CONDITION_RULES[kind].name,
  group: 'Condition',
  explain: CONDITION_RULES[kind].effect,
  words: kind,
}))
