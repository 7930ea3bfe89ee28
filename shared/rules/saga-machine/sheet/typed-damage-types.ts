import { refuse } from '../../../engine/refusal'
import { listed } from '../../../engine/text/phrase'
import { readEachWord } from '../../../roster/typed-list'
import { DAMAGE_NAMES, DAMAGE_TYPES, damageTypeNamed, type DamageType } from '../names'

const readType = (word: string) =>
  damageTypeNamed(word) ??
  refuse(`“${word}” is not a damage type. They are ${listed(Object.values(DAMAGE_NAMES), DAMAGE_TYPES.length)}.`)

/** "toxic, fat" */
export const readDamageTypes = (typed: string): DamageType[] => readEachWord(typed, readType)

export const damageTypesAsTyped = (types: DamageType[]) => types.map((type) => DAMAGE_NAMES[type]).join(', ')
