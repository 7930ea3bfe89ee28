import { repairToday, WORKING_HOURS } from '../../../downtime/repairs'
import { isMechanical } from '../../../engine/bodies'
import type { PlanDay } from '../../../downtime/plan-day'
import { HOUR } from '../../../engine/clock'
import type { Id } from '../../../engine/records'
import { isEndedBy } from '../conditions/condition-rules'
import { endEffects } from '../conditions/lasting-harm'
import { isSuccess, rollTest } from '../dice/tests'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import * as healing from '../healing/healing'
import { woundTotal } from '../sheet/scores'
import { injuryName, type Condition, type Injury } from '../sheet/state'
import * as kinds from './kinds'
import { repairs } from '../bodies/repairs'

type SagaDay = PlanDay<Saga>

function endCauses(world: SagaWorld, today: SagaDay): void {
  today.each(kinds.causeEnds, ({ target }, { id, state }) => {
    const lifted = state.injuries.find((injury) => injury.id === target && injury.ongoing)
    if (!lifted) return
    world.changeState(id, {
      injuries: state.injuries.map((injury) => (injury === lifted ? { ...injury, ongoing: false } : injury)),
    })
    endEffects(world, id, ({ title }) => title === lifted.cause)
    today.stay.note?.(id, `${(!lifted.secret && lifted.subject) || 'an ongoing cause'} is over`)
  })
}

function wake(world: SagaWorld, today: SagaDay): void {
  today.each(kinds.waking, (_, { id, state }) => {
    if (state.unconscious?.until === null) world.changeState(id, { unconscious: null })
  })
}

/** Surgery opens the day. Gives those who were on the table, who treat nobody today. */
function operate(world: SagaWorld, today: SagaDay, hoursWorked: Map<Id, number>): Id[] {
  const onTable: Id[] = []
  today.each(kinds.surgery, (block, patient) => {
    const effect = kinds.effectOf(patient, block.target)
    const operation = effect && healing.operationFor(effect)
    if (!operation) return
    const { number } = today.day
    const busy = onTable.includes(patient.id) || hoursWorked.has(patient.id)
    if (!(block.pinned && block.day === number) && (busy || healing.surgeryRisksDying(patient, operation))) return
    if (block.by !== null && number + healing.RECOVERY_DAYS[operation] > block.by) return
    const surgeon = today.medicFor(block)
    if (!surgeon || onTable.includes(surgeon.id)) return
    const hours = (hoursWorked.get(surgeon.id) ?? 0) + kinds.HOURS_SET_ASIDE[operation]
    if (hours > kinds.SURGEONS_HOURS) return

    onTable.push(patient.id)
    hoursWorked.set(surgeon.id, hours)
    const what = `Surgery on ${effect.title}`
    const test = rollTest(world, surgeon.id, 'surgery', healing.SURGERY, { other: patient.id, what })
    const minutes = healing.operatingHours(world, patient.id, operation) * HOUR
    healing.undergoSurgery(world, patient.id, effect, operation, test, world.campaign.minute + minutes)

    const mended = isSuccess(test)
    today.record(block, mended)
    const fatigue = woundTotal(world.character(patient.id)) - woundTotal(patient)
    today.stay.note?.(
      patient.id,
      `${operation} surgery ${mended ? 'mends' : 'fails to mend'} ${effect.title}${fatigue ? ` and leaves Fatigue ${fatigue}` : ''}`,
    )
    if (!mended) today.stay.setback?.(`The surgery on ${patient.name}’s ${effect.title} failed.`)
    today.checkOn(patient.id, minutes)
  })
  return onTable
}

const couldHeal = ({ kind, ongoing }: Injury) => kind === 'grave' && !ongoing

/** Gives those whose Grave Wounds will heal today. */
function giveCare(world: SagaWorld, today: SagaDay, onTable: Id[]): Id[] {
  const covered: Id[] = []
  const visits: Id[] = []
  today.each(kinds.care, (block, patient) => {
    if (isMechanical(patient.sheet.body)) return
    if (!patient.state.injuries.some(couldHeal) || today.restOf(patient.id) === 'none') return
    const medic = today.medicFor(block)
    if (!medic || onTable.includes(medic.id)) return
    if (visits.filter((id) => id === medic.id).length >= kinds.mostPatients(medic)) return
    visits.push(medic.id)

    if (!block.once || today.passed(block) === null) {
      today.record(block, isSuccess(rollTest(world, medic.id, 'care', healing.CARE, { other: patient.id })))
    }
    if (today.passed(block)) covered.push(patient.id)
    today.stay.note?.(patient.id, today.passed(block) ? 'care helps' : 'care does not help')
  })
  return covered
}

function regrow(world: SagaWorld, today: SagaDay): void {
  today.each(kinds.regrowth, (block, patient) => {
    const effect = kinds.effectOf(patient, block.target)
    if (!effect || !today.medicFor(block)) return
    const regrown = effect.regrown + 1
    const done = regrown >= world.campaign.settings.regrowthDays
    world.changeState(patient.id, {
      effects: patient.state.effects.flatMap((other) =>
        other !== effect ? [other] : done ? [] : [{ ...effect, regrown }],
      ),
    })
    if (done) today.stay.note?.(patient.id, `regrowth mends ${effect.title}`)
  })
}

/** Each Wound loses 2 with safe rest and 1 with rough, as a Grave Wound under care does. Either clears Fatigue. */
function healedBy(injury: Injury, rest: string, caredFor: boolean, minute: number): number {
  if (rest === 'none' || (injury.kind === 'grave' && !caredFor) || healing.whyNoHealing(injury, minute)) return 0
  if (injury.kind === 'fatigue') return injury.value
  return rest === 'safe' ? 2 : 1
}

const outlasts = ({ kind }: Condition, rest: string) =>
  !isEndedBy(kind, 'day') && (!isEndedBy(kind, 'sleep') || rest === 'none')

function heal(world: SagaWorld, { id, sheet, state }: SagaCharacter, rest: string, caredFor: boolean): void {
  const { minute } = world.campaign
  const injuries: Injury[] = []
  let healed = false
  for (const injury of state.injuries) {
    const by = isMechanical(sheet.body) ? 0 : healedBy(injury, rest, caredFor, minute)
    if (by) healed = true
    if (by < injury.value) injuries.push(by ? { ...injury, value: injury.value - by } : injury)
  }
  if (healed) world.changeState(id, { injuries })
  if (state.stress && rest === 'safe') world.changeState(id, { stress: 0 })
  if (state.conditions.some((condition) => !outlasts(condition, rest))) {
    world.changeState(id, { conditions: state.conditions.filter((condition) => outlasts(condition, rest)) })
  }
}

/** Said on the first day alone, since it would be the same on every other. */
function tellOfOngoing(world: SagaWorld, { stay, day }: SagaDay, who: Id): void {
  if (!stay.note || day.number > 1) return
  for (const { kind, value, ongoing } of world.character(who).state.injuries) {
    if (ongoing) stay.note(who, `${injuryName({ kind, value })} cannot heal while its cause goes on`)
  }
}

export function playDay(world: SagaWorld, today: SagaDay): void {
  endCauses(world, today)
  wake(world, today)
  const hoursWorked = new Map<Id, number>()
  const onTable = operate(world, today, hoursWorked)
  const caredFor = giveCare(world, today, onTable)
  for (const id of onTable) hoursWorked.set(id, WORKING_HOURS)
  repairToday(world, today, [repairs], hoursWorked)
  const party = today.end()
  regrow(world, today)
  for (const who of party) {
    tellOfOngoing(world, today, who)
    heal(world, world.character(who), today.restOf(who) ?? 'none', caredFor.includes(who))
  }
}
