import { deathNow, died } from '../../../engine/death'
import type { Id } from '../../../engine/records'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { isSpared } from '../bodies/machines'
import { lifeCheck, type Check } from '../dice/pool'
import { rollCheck, rollPlain } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { dressingLost } from '../healing/healing-outcomes'
import type { GivenCondition } from '../names'
import { alter, alterCondition } from '../sheet/alter'
import { stressThreshold } from '../sheet/scores'
import { conditionSchema, type Condition, type Timer } from '../sheet/state'
import { heldBy } from '../wounds/wound-types'
import { conditionEnded, conditionGained, stressGained } from './condition-outcomes'
import { CONDITION_RULES, conditionName, longerOf } from './condition-rules'
import { conditionOf, suffers, whyHelpless } from './standing'
import { stressTotal, withStress } from './stress'

export function checkRoom({ name }: StarsCharacter, list: unknown[], what: string): void {
  if (list.length >= LIMITS.list) refuse(`${name} can have at most ${LIMITS.list} ${what}.`)
}

export function gainStress(world: StarsWorld, who: Id, source: string, amount = 1): void {
  if (isSpared(world.character(who).sheet.body, 'stressed')) return
  const after = alter(world, who, { stress: withStress(world.character(who).state.stress, source, amount) })
  world.report(stressGained, { who, source, amount, total: stressTotal(after), threshold: stressThreshold(after) })
}

export function die(world: StarsWorld, who: Id): void {
  const conditions = world.character(who).state.conditions.filter(({ kind }) => kind !== 'dying')
  alter(world, who, { dead: deathNow(world), conditions })
  world.report(died, { who })
  for (const medic of world.encounter?.order ?? []) {
    if (world.character(medic).state.dressing?.patient !== who) continue
    alter(world, medic, { dressing: null })
    world.report(dressingLost, { medic, who, how: 'died' })
  }
}

/** Death on the GM's word may be a slip, so what it takes away is kept for the edit that takes it back. */
export function dieOnGmsWord(world: StarsWorld, who: Id): void {
  const { displaced, ap, conditions, dressing } = world.character(who).state
  die(world, who)
  world.changeState(who, { displaced: { ap, conditions, dressing, ...displaced } })
}

export const dyingCheck = (character: StarsCharacter, { target }: Condition): Check =>
  lifeCheck(character, target, [{ source: 'Asphyxiating', value: suffers(character, 'asphyxiating') ? -3 : 0 }])

export function rollDyingCheck(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  const dying = conditionOf(character, 'dying')
  if (!dying) return
  const { success } = rollCheck(world, who, 'dying', dyingCheck(character, dying), { title: 'Dying check' })
  if (success) alterCondition(world, who, dying.id, { target: dying.target + 1 })
  else die(world, who)
}

const FRESH = conditionSchema.parse({ kind: 'dying' })

export interface Gain {
  /** Left out, it lasts as long as is usual. Null is until something ends it. */
  rounds?: number | null
  part?: string
  breathless?: boolean
}

export function timerFor(world: StarsWorld, who: Id, kind: GivenCondition, given?: Gain['rounds']): Timer | null {
  const { lasts } = CONDITION_RULES[kind]
  const rounds =
    given === undefined && lasts ? rollPlain(world, who, 'rounds', `Rounds ${conditionName(kind)}`, lasts).total : given
  return rounds ? { rounds, counting: false } : null
}

/** A second instance adds its Stress and keeps the longer time. Only Bleeding stacks. */
export function gainCondition(world: StarsWorld, who: Id, kind: GivenCondition, gain: Gain = {}): void {
  const character = world.character(who)
  if (isSpared(character.sheet.body, kind)) return
  const { conditions } = character.state
  const { breathless = false } = gain
  const part = kind === 'restrained' ? (gain.part ?? '') : ''
  const timer = timerFor(world, who, kind, gain.rounds)
  const had = conditions.find((other) => kind !== 'bleeding' && other.kind === kind && other.part === part)
  if (had) {
    const longer = had.timer && timer && longerOf(had.timer, timer)
    alterCondition(world, who, had.id, { timer: longer, breathless: had.breathless && timer !== null })
  } else {
    checkRoom(character, conditions, 'conditions')
    const gained = { ...FRESH, id: world.newId(), kind, timer, part, breathless }
    alter(world, who, { conditions: [...conditions, gained], ...(kind === 'dying' && { vit: 0 }) })
  }
  world.report(conditionGained, { who, name: conditionName(kind, part), kind, rounds: timer?.rounds ?? null })
  checkGrip(world, who)

  const { stress } = CONDITION_RULES[kind]
  if (stress) gainStress(world, who, conditionName(kind), stress)
  if (kind === 'dying' && !had) rollDyingCheck(world, who)
}

/** Ends every instance, on wounds too. The Stress that it gave stays. */
export function endCondition(world: StarsWorld, who: Id, kind: GivenCondition): void {
  const before = world.character(who)
  if (!suffers(before, kind)) return
  const after = alter(world, who, {
    conditions: before.state.conditions.filter((condition) => condition.kind !== kind),
    wounds: before.state.wounds.map((wound) =>
      heldBy(wound).some((held) => held === kind)
        ? {
            ...wound,
            conditions: wound.conditions.filter((held) => held !== kind),
            pressed: wound.pressed && kind !== 'bleeding',
          }
        : wound,
    ),
  })
  world.report(conditionEnded, { who, name: conditionName(kind), kind })
  if (kind !== 'unconscious') reportWaking(world, before, after)
}

/** Frees whomever the character holds Pinned, if anyone. */
export function letGo(world: StarsWorld, who: Id): void {
  const { holding } = world.character(who).state
  if (holding === undefined) return
  const held = world.characters.find(holding)
  alter(world, who, { holding: undefined })
  if (held && conditionOf(held, 'pinned')?.holder === who) endCondition(world, holding, 'pinned')
}

/** A holder who can no longer act lets go at once. */
export function checkGrip(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  if (character.state.holding !== undefined && whyHelpless(character)) letGo(world, who)
}

export function reportWaking(world: StarsWorld, before: StarsCharacter, after: StarsCharacter): void {
  if (!suffers(before, 'unconscious') || suffers(after, 'unconscious')) return
  world.report(conditionEnded, { who: after.id, name: conditionName('unconscious'), kind: 'unconscious' })
}
