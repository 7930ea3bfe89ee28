import { nextSteps, sufferRound } from '../../../engine/actions/timed-effects'
import type { Id } from '../../../engine/records'
import { drain } from '../combat/damage'
import { bloodRolled, pressureHeld } from '../combat/damage-outcomes'
import { chanceToPass } from '../dice/odds'
import { checkAgainst, lifeCheck } from '../dice/pool'
import { rollCheck, rollPlain } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { alter, alterCondition, alterWound } from '../sheet/alter'
import type { Effect } from '../sheet/state'
import { dyingCheck, endCondition, gainCondition, rollDyingCheck } from './conditions'
import { bleedings, conditionOf, DANGERS, harmfulEachRound, isDown, suffers } from './standing'
import { countDownEachRound } from './timers'

/** A blood die that shows this or less costs 1 VIT. */
const BLEEDS_ON = 3

function rollAsphyxiatingCheck(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  const asphyxia = conditionOf(character, 'asphyxiating')
  if (!asphyxia) return
  const { success } = rollCheck(world, who, 'breath', lifeCheck(character, asphyxia.target), {
    title: 'Asphyxiating check',
  })
  alterCondition(world, who, asphyxia.id, { target: asphyxia.target + 1 })
  if (success) return
  if (suffers(character, 'unconscious')) drain(world, who, 'asphyxia', 'contusion')
  else gainCondition(world, who, 'unconscious', { breathless: true })
}

/** The Asphyxiating check, then the Dying check. Someone whom the first leaves Dying has had the second already. */
export function checkForLife(world: StarsWorld, who: Id): void {
  const wasDying = suffers(world.character(who), 'dying')
  rollAsphyxiatingCheck(world, who)
  if (wasDying) rollDyingCheck(world, who)
}

/** `id` is that of a bleeding wound, or of a Bleeding that has none. */
export function setPressed(world: StarsWorld, who: Id, id: Id, pressed: boolean): void {
  alterWound(world, who, id, { pressed })
  alterCondition(world, who, id, { pressed })
}

/** One roll for each Bleeding that was there as this began. */
export function bleed(world: StarsWorld, who: Id): void {
  for (const { id, pressed } of bleedings(world.character(who))) {
    const character = world.character(who)
    if (isDown(character)) return
    if (pressed) {
      setPressed(world, who, id, false)
      world.report(pressureHeld, { who })
      continue
    }
    const { bloodDie: sides, wounds } = character.state
    const { total: face } = rollPlain(world, who, 'blood', 'Blood die', { sides })
    const next = face > BLEEDS_ON ? sides : sides === 8 ? 6 : 4
    world.report(bloodRolled, { who, face, sides, next })
    if (face > BLEEDS_ON) continue
    alter(world, who, { bloodDie: next })
    drain(world, who, 'bleeding', wounds.find((wound) => wound.id === id)?.type ?? 'laceration')
  }
}

/** The chance that an effect deals no damage in the coming round. */
function chanceToBeSpared(character: StarsCharacter, effect: Effect): number {
  const { check, rounds = 1, elapsed = 0 } = effect.timing ?? {}
  const due = effect.timing ? nextSteps(effect.timing) : []
  const hurts = due.some((step) => step.kind === 'damage' && !character.sheet.full.some((type) => type === step.type))
  if (!hurts || elapsed + 1 < rounds) return 1
  return typeof check?.against === 'number' ? chanceToPass(checkAgainst(character, check, check.against, effect)) : 0
}

/** The chance that someone Dying lives through one more round, in which a lost VIT kills as a failed check does. */
export function chanceToHoldOn(character: StarsCharacter): number {
  const [dying, asphyxia] = [conditionOf(character, 'dying'), conditionOf(character, 'asphyxiating')]
  if (!dying) return 1
  const breath = asphyxia ? chanceToPass(lifeCheck(character, asphyxia.target)) : 1
  const bloodDice = bleedings(character).filter(({ pressed }) => !pressed).length
  const spared = harmfulEachRound(character).reduce((odds, effect) => odds * chanceToBeSpared(character, effect), 1)
  return (
    spared *
    breath *
    chanceToPass(dyingCheck(character, dying)) *
    (1 - BLEEDS_ON / character.state.bloodDie) ** bloodDice
  )
}

export function upkeep(world: StarsWorld, who: Id): void {
  checkForLife(world, who)
  bleed(world, who)
  sufferRound(world, who)
  countDownEachRound(world, who)
}

export function dealWithDanger(world: StarsWorld, who: Id): void {
  for (const { id } of harmfulEachRound(world.character(who))) world.rules.actions.endEffect(world, who, id)
  for (const kind of DANGERS) endCondition(world, who, kind)
}
