import { refuse } from '../../../engine/refusal'
import { listed } from '../../../engine/text/phrase'
import { entriesOf, readEachWord, unquoted, wordsOf } from '../../../roster/typed-list'
import { DAMAGE_TYPES, LIMBS, SEVERITIES, WOUND_TYPES, type DamageType, type Limb, type WoundType } from '../names'
import { newWound, WOUND_RULES } from '../wounds/wound-types'
import type { Wound } from './state'

const among = <T extends string>(names: readonly T[], word = '') => names.find((name) => name === word.toLowerCase())

const readType = (word: string) =>
  among(DAMAGE_TYPES, word) ??
  refuse(`“${word}” is not a damage type. They are ${listed(DAMAGE_TYPES, DAMAGE_TYPES.length)}.`)

/** "burn, cold" */
export const readDamageTypes = (typed: string): DamageType[] => readEachWord(typed, readType)

const PARTS: Record<Limb, RegExp> = {
  arm: /\b((fore)?arm|shoulder|elbow|wrist|hand|finger|thumb)s?\b/i,
  leg: /\b(leg|hip|thigh|knee|calf|shin|ankle|foot|toe)s?\b/i,
}

/** What the words after a wound's type say of it. For a hurt bone or joint, a shoulder counts as the arm. */
export function readPlace(type: WoundType, words: string): Pick<Wound, 'limb' | 'subject'> {
  const onlyLimb = among(LIMBS, words.replace(/[()]/g, ''))
  if (onlyLimb) return { limb: onlyLimb, subject: '' }
  const jointed = WOUND_RULES[type].ofLimb || type === 'fracture'
  const isNamed = (limb: Limb) => (jointed ? PARTS[limb].test(words) : words.toLowerCase().split(' ').includes(limb))
  return { limb: LIMBS.find(isNamed) ?? null, subject: words }
}

function readWound(entry: string): Wound {
  const [first, second, ...rest] = wordsOf(entry)
  const [severity, type] = [among(SEVERITIES, first), among(WOUND_TYPES, second)]
  if (!severity || !type)
    refuse(`“${entry}” must start with minor or major, and then one of ${WOUND_TYPES.join(', ')}.`)
  const place = rest.filter((word) => !/^\(?dressed\)?$/i.test(word))
  const wound = newWound({ type, severity, ...readPlace(type, unquoted(place.join(' '))) })
  return { ...wound, dressed: place.length < rest.length }
}

/** "Minor puncture left thigh, Major sprain arm dressed" */
export const readWounds = (typed: string): Wound[] => entriesOf(typed).map(readWound)
