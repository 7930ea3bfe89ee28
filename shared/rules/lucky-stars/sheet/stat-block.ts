import type { Draft } from '../../../engine/characters'
import type { Stars } from '../game'
import { ATTRIBUTES } from '../names'
import { readWeapons } from './typed-weapons'

export type MoreOfSheet = NonNullable<Draft<Stars>['sheet']>

/** A sheet in one line. `attributes` are STR, AGI, DEX, FORT, KNO, INS, CHA and WILL, before size. */
export const statBlock = (
  level: number,
  attributes: number[],
  weapons: string,
  more: MoreOfSheet = {},
): MoreOfSheet => ({
  level,
  attributes: Object.fromEntries(ATTRIBUTES.map((name, i) => [name, attributes[i]])),
  weapons: readWeapons(weapons),
  ...more,
})
