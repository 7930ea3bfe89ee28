import { z } from 'zod'
import { overrideKey, totalOf, type Key, type Rolled } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { whole } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { isStressed } from '../conditions/stress'
import type { StarsCharacter, StarsWorld } from '../game'
import { SUPPLY_DICE, type SupplyDie } from '../names'
import { alter } from '../sheet/alter'
import type { Wound } from '../sheet/state'
import { scarName } from '../wounds/wound-types'
import { poolFor, type Check, type Pool } from './pool'
import { briefOf, figure, rolled, supplyRolled, type Roll } from './roll-outcomes'

export type RollPurpose =
  'test' | 'initiative' | 'attack' | 'defense' | 'dying' | 'breath' | 'medicine' | 'repair' | 'setting' | 'sick'

/** What the GM can say of any decision roll, before it or after. It lives on the input log at `overrideKey(key)`. */
export const rollOverrideSchema = z
  .object({
    /** Steps on top of what the situation gives. The sum stops at either end of the scale. */
    advantage: whole('Advantage', -4, 4),
    luck: z.boolean(),
  })
  .partial()
export type RollOverride = z.infer<typeof rollOverrideSchema>

export function whyNoLuck(character: StarsCharacter): string | null {
  if (isStressed(character)) return `${character.name} is Stressed, and cannot use Luck.`
  return character.state.luck ? null : `${character.name} has no Luck left.`
}

interface PlainDice {
  dice?: number
  sides: number
  plus?: number
  /** A lower total counts as this. */
  least?: number
  key?: Key
}

/** Dice that do not explode, with something added. A player may call the total. */
export function rollPlain(
  world: StarsWorld,
  who: Id,
  purpose: string,
  title: string,
  { dice = 1, sides, plus = 0, least = dice + plus, key }: PlainDice,
): { total: number; faces: number[] } {
  const how = plus ? `Add ${figure(plus)}` : undefined
  const brief = () => ({
    title,
    detail: how ? [how] : undefined,
    seen: { how },
    total: { least: dice + plus, most: Math.max(least, dice * sides + plus) },
  })
  const result = world.table.roll(key ?? world.table.key(who, purpose), { who, purpose, dice, sides, brief })
  const faces = 'faces' in result ? result.faces : []
  return { total: Math.max(least, totalOf(result) + (faces.length ? plus : 0)), faces }
}

export interface RollContext {
  /** What it is for, such as "Dying check". */
  title: string
  /** The patient or opponent. */
  other?: Id
  /** The patient's wound that it is for. */
  wound?: Wound
  key?: Key
  /** A total that was called before anyone asked. */
  total?: number
  /** What was said of it beforehand. An amendment's override goes on top. */
  override?: RollOverride
  /** The check as it stood when a total was called, if an amendment has changed it since. */
  asCalled?: Check
}

/** A medic who is asked for a roll is told whom it is for: "Dressing check for Ada’s major burn". */
function askedAs(world: StarsWorld, purpose: RollPurpose, { title, other, wound }: RollContext): string {
  if (purpose !== 'medicine' || other === undefined) return title
  return `${title} for ${world.character(other).name}${wound ? `’s ${scarName(wound)}` : ''}`
}

/** Rolls without reporting, for a roll that is told together with another. */
export function rollDecision(
  world: StarsWorld,
  who: Id,
  purpose: RollPurpose,
  check: Check,
  context: RollContext,
): Roll {
  const { table } = world
  const { title, other, key = table.key(who, purpose) } = context
  const override = { ...context.override, ...table.override(overrideKey(key), rollOverrideSchema) }
  if (override.luck) {
    const character = world.character(who)
    const reason = whyNoLuck(character)
    if (reason) refuse(reason)
    alter(world, who, { luck: character.state.luck - 1 })
  }

  const pool = poolFor(check, override.advantage)
  const throwFor = (thrown: Key, dice: Pool): Rolled =>
    table.roll(thrown, {
      who,
      purpose,
      dice: dice.dice,
      sides: 6,
      explodes: true,
      brief: () => briefOf(askedAs(world, purpose, context), dice, check.target, override.luck, other),
    })
  let result = context.total === undefined ? throwFor(key, pool) : { total: context.total, ticks: [] }
  if ('total' in result) {
    // A called total has the old bonus in it. It can be moved by a new bonus, but other dice must be thrown anew.
    const called = poolFor(context.asCalled ?? check, context.override?.advantage)
    if (called.dice === pool.dice) result = { ...result, total: result.total + pool.bonus - called.bonus }
    else result = throwFor(`${key}:advantage ${pool.advantage}`, pool)
  }

  const luck = override.luck ? rollPlain(world, who, 'luck', 'Luck', { sides: 4, key: `${key}:luck` }).total : 0
  const faces = 'faces' in result ? result.faces : []
  const total = totalOf(result) + (faces.length ? pool.bonus : 0) + luck
  const target = check.target ?? null
  return {
    who,
    key,
    purpose,
    title,
    other,
    pool,
    override,
    faces,
    luck,
    total,
    target,
    success: total >= (target ?? -Infinity),
  }
}

/** Every decision roll goes through `rollDecision`, so Luck and advantage work on all of them. */
export function rollCheck(world: StarsWorld, who: Id, purpose: RollPurpose, check: Check, context: RollContext): Roll {
  const roll = rollDecision(world, who, purpose, check, context)
  world.report(rolled, roll)
  return roll
}

/** Gives the die as it is afterwards: a size smaller on 3 or less. A `routine` roll is news only if it drops. */
export function rollSupply(world: StarsWorld, who: Id, name: string, die: SupplyDie, routine = false): SupplyDie {
  const { total: face } = rollPlain(world, who, 'supply', `Supply die: ${name}`, { sides: die })
  const after = face > 3 ? die : (SUPPLY_DICE[SUPPLY_DICE.indexOf(die) + 1] ?? 0)
  world.report(supplyRolled, { who, name, face, before: die, after, quiet: routine && after === die })
  return after
}
