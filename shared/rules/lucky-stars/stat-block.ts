import { ATTRIBUTES } from './names'
import type { Sheet } from './sheet'
import { readWeapons } from './typed-weapons'

export type MoreOfSheet = { [Field in keyof Sheet]?: Partial<Sheet[Field]> }

/** A sheet in one line. `attributes` are STR, AGI, DEX, FORT, KNO, INS, CHA and WILL, before size. */
export const statBlock = (level: number, attributes: number[], weapons: string, more: MoreOfSheet = {}) => ({
  level,
  attributes: Object.fromEntries(ATTRIBUTES.map((name, i) => [name, attributes[i]])),
  weapons: readWeapons(weapons),
  ...more,
})
