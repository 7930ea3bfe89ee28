import { isMechanical, canTreat, whyNoCarer, whyNoMedicine } from '../../../engine/bodies'
import { passTime } from '../../../downtime/advance'
import { planOf } from '../../../downtime/editing'
import { isFacility, placeNow } from '../../../downtime/whereabouts'
import { checkTimeCanPass, DAY, HOUR } from '../../../engine/clock'
import { rollSum } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { payAp } from '../combat/ap'
import { multiplesReached } from '../combat/damage'
import { isEndedBy } from '../conditions/condition-rules'
import { afterStaunching, changeCondition } from '../conditions/conditions'
import type { Effect } from '../conditions/effects'
import { whyNoAction } from '../conditions/recovery'
import type { TestSpec } from '../dice/pool'
import { isSuccess, rollTest, type TestResult } from '../dice/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import { ARMOR_VALUES, armorLeft, countOf, half, health, standing } from '../sheet/scores'
import { injuryName, newInjury, type Injury } from '../sheet/state'
import { armorRepaired, injuryEased, operated, staunched } from './healing-outcomes'

export const MEDICINE_10: TestSpec = { stat: 'int', skill: 'Medicine', tn: 10 }
export const CARE: TestSpec = { stat: 'int', skill: 'Medicine', tn: 12 }
export const SURGERY: TestSpec = { stat: 'dex', skill: 'Medicine', tn: 12 }
export const MECHANIC: TestSpec = { stat: 'dex', skill: 'Trade', specialisation: 'Mechanic', tn: 10 }
export const BREATHER: TestSpec = { stat: 'end', tn: 10 }
export const TREATMENT_MINUTES = 10

/** A leak is stopped by a mechanic, as bleeding is by a medic. */
export const staunchTest = ({ sheet }: SagaCharacter) => (isMechanical(sheet.body) ? MECHANIC : MEDICINE_10)

function check(reason: string | null): void {
  if (reason) refuse(reason)
}

const whyDead = ({ name, state }: SagaCharacter) => (state.dead ? `${name} is dead.` : null)

export function whyNoMedic(medic: SagaCharacter, staunching = false): string | null {
  if (!canTreat(medic)) return whyNoCarer(medic)
  if (standing(medic) !== 'up') return `${medic.name} is ${standing(medic)}, and cannot treat anyone.`
  return !staunching && countOf(medic, 'dying') ? `${medic.name} is Dying, and can only Staunch Bleeding.` : null
}

/** Why nothing can heal this injury at that minute, or null if something can. */
export function whyNoHealing(injury: Injury, minute: number): string | null {
  if (injury.ongoing) return 'Its cause goes on, so it cannot heal until that is over.'
  return minute < (injury.recoversAt ?? 0) ? 'It cannot heal until the recovery from surgery is over.' : null
}

export function whyNoFirstAid(world: SagaWorld, injury: Injury): string | null {
  const { minute, settings } = world.campaign
  if (injury.kind === 'fatigue') return 'First aid does not help Fatigue. Take a breather.'
  if (injury.treated) return 'First aid has already helped this injury.'
  const stale = minute - (injury.minute ?? minute) >= settings.firstAidHours * HOUR
  return (
    whyNoHealing(injury, minute) ??
    (stale ? `First aid helps only in the first ${settings.firstAidHours} hours.` : null)
  )
}

export const whyNoBreather = (world: SagaWorld, injury: Injury) =>
  whyNoHealing(injury, world.campaign.minute) ?? (injury.treated ? 'A breather has already helped this Fatigue.' : null)

export const needsStaunching = ({ state }: SagaCharacter) =>
  state.conditions.some(({ kind }) => isEndedBy(kind, 'staunch'))

export const needsRepair = (character: SagaCharacter) =>
  ARMOR_VALUES.some((value) => armorLeft(character, value) < character.sheet.armor[value])

export function ease(world: SagaWorld, who: Id, injury: Injury, by: number, treated = true): void {
  const value = Math.max(0, injury.value - by)
  const eased = world
    .character(who)
    .state.injuries.map((other) => (other.id === injury.id ? { ...other, value, treated } : other))
  world.changeState(who, { injuries: eased.filter((other) => other.value > 0) })
  const { kind, subject, secret } = injury
  world.report(injuryEased, { who, kind, subject, secret, from: injury.value, to: value })
}

/** Healing by an item or by hand goes to the newest injuries first, and does not use up their first aid. */
export function heal(world: SagaWorld, who: Id, amount: number): void {
  let left = amount
  for (const injury of world.character(who).state.injuries.toReversed()) {
    if (left <= 0 || whyNoHealing(injury, world.campaign.minute)) continue
    ease(world, who, injury, left, injury.treated)
    left -= injury.value
  }
}

/** Without a medic, the GM has marked it done. */
export function staunch(world: SagaWorld, medic: Id | null, who: Id): void {
  const patient = world.character(who)
  check(whyDead(patient) ?? (needsStaunching(patient) ? null : `${patient.name} is neither Bleeding nor Dying.`))
  if (medic !== null) {
    check(whyNoMedic(world.character(medic), true))
    const cost = payAp(world, medic, world.campaign.settings.actionAp)
    if (
      !isSuccess(
        rollTest(world, medic, 'medicine', staunchTest(patient), { other: who, what: 'Staunch Bleeding', cost }),
      )
    )
      return
  }
  world.changeState(who, { conditions: afterStaunching(world.character(who).state.conditions) })
  world.report(staunched, { who })
}

export function firstAid(world: SagaWorld, medic: Id, who: Id, injuryId: Id): void {
  const patient = world.character(who)
  const injury =
    patient.state.injuries.find(({ id }) => id === injuryId) ?? refuse(`${patient.name} no longer has that injury.`)
  check(
    whyDead(patient) ?? whyNoMedicine(patient) ?? whyNoMedic(world.character(medic)) ?? whyNoFirstAid(world, injury),
  )
  checkTimeCanPass(world, TREATMENT_MINUTES)

  const test = rollTest(world, medic, 'medicine', MEDICINE_10, {
    other: who,
    what: `First aid on ${injuryName(injury)}`,
  })
  if (isSuccess(test)) {
    ease(world, who, injury, injury.kind === 'grave' ? 1 : Math.max(1, test.margin))
    for (const { kind, subject, count } of patient.state.conditions) {
      if (isEndedBy(kind, 'firstAid')) changeCondition(world, who, { kind, subject }, -count)
    }
  }
  passTime(world, TREATMENT_MINUTES, { occupied: true })
}

export function breather(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  const fatigues = character.state.injuries.filter(({ kind }) => kind === 'fatigue')
  const helped = fatigues.filter((injury) => !whyNoBreather(world, injury))
  check(whyNoMedicine(character) ?? whyNoAction(character))
  if (!helped.length) refuse((fatigues[0] && whyNoBreather(world, fatigues[0])) ?? `${character.name} has no Fatigue.`)
  checkTimeCanPass(world, TREATMENT_MINUTES)

  const test = rollTest(world, who, 'breather', BREATHER)
  if (isSuccess(test) && test.margin > 0) for (const injury of helped) ease(world, who, injury, test.margin)
  passTime(world, TREATMENT_MINUTES, { occupied: true })
}

export type Operation = 'minor' | 'major'

export const operationFor = ({ until }: Effect): Operation | null =>
  until === 'minor' || until === 'major' ? until : null

export const RECOVERY_DAYS: Record<Operation, number> = { minor: 1, major: 7 }

/** The Fatigue of an operation that fails. A success takes its margin off. */
export const surgeryFatigue = (patient: SagaCharacter, operation: Operation) =>
  operation === 'minor' ? half(health(patient)) : health(patient)

export const surgeryRisksDying = (patient: SagaCharacter, operation: Operation) =>
  !patient.minion && multiplesReached(patient, surgeryFatigue(patient, operation), 2) > 0

export const MOST_MINUTES: Record<Operation, number> = { minor: HOUR, major: 10 * HOUR }

export const operatingHours = (world: SagaWorld, who: Id, operation: Operation) =>
  operation === 'minor' ? 1 : rollSum(world.table, who, 'hours', 1, 10)

/** What an operation does to the patient, given the surgeon's test and the minute at which it is over. */
export function undergoSurgery(
  world: SagaWorld,
  who: Id,
  effect: Effect,
  operation: Operation,
  test: TestResult,
  over: number,
): void {
  const patient = world.character(who)
  const { injuries, effects } = patient.state
  const success = isSuccess(test)
  const value = Math.max(0, surgeryFatigue(patient, operation) - (success ? test.margin : 0))
  const recoversAt = over + RECOVERY_DAYS[operation] * DAY
  world.changeState(who, {
    effects: success ? effects.filter(({ id }) => id !== effect.id) : effects,
    injuries: value
      ? [
          ...injuries,
          newInjury({
            id: world.newId(),
            kind: 'fatigue',
            value,
            type: 'fat',
            subject: 'Surgery',
            minute: over,
            recoversAt,
          }),
        ]
      : injuries,
  })
  world.report(operated, { who, title: effect.title, operation, success, fatigue: value })
  changeCondition(world, who, { kind: 'dying' }, multiplesReached(patient, value, 2))
}

/** The downtime plan says where the patient is today, and what is to be had there. */
export function whyNoEquipment(world: SagaWorld, who: Id): string | null {
  const place = placeNow(world, who)
  if (place?.equipped ?? planOf(world).equipped) return null
  return `The downtime plan has no surgical equipment ${place?.id ? `at ${place.name}` : 'with the party'}.`
}

/** An operation here and now. */
export function surgery(world: SagaWorld, medic: Id, who: Id, effectId: Id): void {
  const patient = world.character(who)
  const effect =
    patient.state.effects.find(({ id }) => id === effectId) ?? refuse(`${patient.name} no longer has that impairment.`)
  const operation = operationFor(effect) ?? refuse(`Surgery cannot mend ${effect.title}.`)
  if (medic === who) refuse('Nobody can operate on themselves.')
  check(
    whyDead(patient) ??
      whyNoMedicine(patient) ??
      whyNoMedic(world.character(medic)) ??
      (isFacility(world, medic) ? null : whyNoEquipment(world, who)),
  )
  checkTimeCanPass(world, MOST_MINUTES[operation])

  const test = rollTest(world, medic, 'surgery', SURGERY, { other: who, what: `Surgery on ${effect.title}` })
  const minutes = operatingHours(world, who, operation) * HOUR
  undergoSurgery(world, who, effect, operation, test, world.campaign.minute + minutes)
  passTime(world, minutes, { occupied: true })
}

export function repairArmor(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  check(needsRepair(character) ? null : `${character.name}’s armor is whole.`)
  world.changeState(who, { wear: { armor: 0, ballistic: 0, reflect: 0 } })
  world.report(armorRepaired, { who, armor: character.sheet.armor.armor })
}
