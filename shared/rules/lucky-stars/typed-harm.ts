import { listed } from '../../engine/phrase'
import { refuse } from '../../engine/refusal'
import { entriesOf, unquoted, wordsOf } from '../../roster/typed-list'
import { DAMAGE_TYPES, LIMBS, SEVERITIES, WOUND_TYPES, type DamageType } from './names'
import type { Wound } from './state'
import { newWound } from './wound-types'

const among = <T extends string>(names: readonly T[], word = '') => names.find((name) => name === word.toLowerCase())

const readType = (word: string) =>
  among(DAMAGE_TYPES, word) ??
  refuse(`“${word}” is not a damage type. They are ${listed(DAMAGE_TYPES, DAMAGE_TYPES.length)}.`)

/** "burn, cold" */
export const readDamageTypes = (typed: string): DamageType[] => [
  ...new Set(
    entriesOf(typed)
      .flatMap(wordsOf)
      .filter((word) => word !== 'and')
      .map(readType),
  ),
]

function readWound(entry: string): Wound {
  const [first, second, ...rest] = wordsOf(entry)
  const [severity, type] = [among(SEVERITIES, first), among(WOUND_TYPES, second)]
  if (!severity || !type)
    refuse(`“${entry}” must start with minor or major, and then one of ${WOUND_TYPES.join(', ')}.`)
  const bare = rest.map((word) => word.replace(/[()]/g, ''))
  const limb = bare.map((word) => among(LIMBS, word)).find(Boolean) ?? null
  const dressed = bare.some((word) => /^dressed$/i.test(word))
  const subject = rest.filter((_, i) => !/^dressed$/i.test(bare[i] ?? '')).join(' ')
  const isOnlyLimb = among(LIMBS, subject.replace(/[()]/g, ''))
  return { ...newWound({ type, severity, limb, subject: isOnlyLimb ? '' : unquoted(subject) }), dressed }
}

/** "Minor puncture left thigh, Major sprain arm dressed" */
export const readWounds = (typed: string): Wound[] => entriesOf(typed).map(readWound)
