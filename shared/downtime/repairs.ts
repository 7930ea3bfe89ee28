import { z } from 'zod'
import { passTime } from './advance'
import type { PlanDay } from './plan-day'
import type { BlockKind, MedicRules } from './rules'
import { atHandFor, isFacility } from './whereabouts'
import { checkTimeCanPass, HOUR, whyClockIsStopped } from '../engine/clock'
import { toRequest, type CommandRequest } from '../engine/command'
import { sum } from '../engine/dice/table'
import type { Character, GameTypes, Id } from '../engine/records'
import { idField } from '../engine/records/fields'
import { refuse } from '../engine/refusal'
import { counted, plain, type Phrase } from '../engine/text/phrase'
import { checkNotPaused, NOBODY_ABLE, type Treatment } from '../engine/treatment'
import type { World } from '../engine/world'
import { canTreat, type Body } from '../engine/bodies'

/** A mechanic's working day. */
export const WORKING_HOURS = 8

/** One thing that is wrong with a machine or a vehicle. */
export interface Fault {
  /** That of its injury, impairment or condition, or 0. */
  id: Id
  name: Phrase
  /** What each try takes. */
  hours: number
  /** Why no repair can help it yet. */
  blocked?: string | null
}

/** How a game repairs some bodies. Triage, the inspector, the plan and its forecast are all built on this. */
export interface RepairRules<G extends GameTypes> extends Pick<MedicRules<G>, 'whyUnable' | 'supplies'> {
  /** The kind of its blocks in the plan. */
  id: string
  bodies: readonly Body[]
  /** The test, as the game writes it. */
  terms: string
  /** The most pressing first. */
  faults(patient: Character<G>): Fault[]
  odds(mechanic: Character<G>): number
  /** Rolls one try, and says whether it worked. `planned` is for a try in the downtime plan. */
  attempt(world: World<G>, mechanic: Id, who: Id, fault: Fault, planned: boolean): boolean
  /** The command that hands a mechanic the supplies that they lack. */
  equip?: (mechanic: Id) => CommandRequest
}

export const faultsOf = <G extends GameTypes>(rules: RepairRules<G>, patient: Character<G>) =>
  rules.bodies.includes(patient.sheet.body) ? rules.faults(patient) : []

/** A facility never runs out. */
function attempt<G extends GameTypes>(rules: RepairRules<G>, ...terms: Parameters<RepairRules<G>['attempt']>) {
  const [world, mechanic] = terms
  const worked = rules.attempt(...terms)
  if (isFacility(world, mechanic)) rules.supplies?.restock(world, mechanic)
  return worked
}

export const repairInput = z.object({ medic: idField, who: idField, fault: z.number().int() })

/** Each game has a command of this name, which runs `repairNow`. */
export const repairRequest = (medic: Id, who: Id, fault: Id) =>
  toRequest({ name: 'repair', input: repairInput }, { medic, who, fault })

/** One try, here and now. It gives the words after "Undo". */
export function repairNow<G extends GameTypes>(
  world: World<G>,
  all: readonly RepairRules<G>[],
  { medic, who, fault: id }: z.output<typeof repairInput>,
): string {
  checkNotPaused(world, who, medic)
  const patient = world.character(who)
  const rules =
    all.find(({ bodies }) => bodies.includes(patient.sheet.body)) ??
    refuse(`${patient.name} is a ${patient.sheet.body}, and cannot be repaired.`)
  if (world.rules.isDead(patient)) refuse(`${patient.name} is destroyed.`)
  const fault = faultsOf(rules, patient).find((one) => one.id === id) ?? refuse(`${patient.name} needs no such repair.`)
  const reason = fault.blocked ?? rules.whyUnable(world.character(medic))
  if (reason) refuse(reason)
  checkTimeCanPass(world, fault.hours * HOUR)

  attempt(rules, world, medic, who, fault, false)
  passTime(world, fault.hours * HOUR, { occupied: true })
  return `Repair ${patient.name}`
}

/** A treatment for each of the patient's faults. */
export function repairOffers<G extends GameTypes>(
  world: World<G>,
  rules: RepairRules<G>,
  patient: Character<G>,
): Treatment[] {
  const faults = faultsOf(rules, patient)
  if (!faults.length || world.rules.isDead(patient)) return []
  const helpers = atHandFor(world, patient)
    .filter((helper) => canTreat(helper) && world.rules.turns.getsTurns(helper))
    .map((helper) => ({ medic: helper.id, odds: rules.odds(helper), unable: rules.whyUnable(helper) }))
    .sort((a, b) => b.odds - a.odds)
  const able = helpers.filter(({ unable }) => !unable)
  const { equip } = rules
  const remedy =
    equip && helpers.length && !able.length
      ? { action: 'Give a kit', options: helpers.map(({ medic, odds }) => ({ medic, odds, request: equip(medic) })) }
      : undefined
  const nobody = able.length ? null : (helpers[0]?.unable ?? NOBODY_ABLE)

  return faults.map(({ id, name, hours, blocked }) => ({
    key: `${patient.id} repair ${id}`,
    patient: patient.id,
    action: 'Repair',
    need: name,
    terms: `${rules.terms}, ${counted(hours, 'hour')}`,
    urgent: false,
    elective: true,
    blocked: blocked ?? whyClockIsStopped(world, hours * HOUR) ?? nobody,
    options: able.map(({ medic, odds }) => ({
      medic,
      odds,
      request: repairRequest(medic, patient.id, id),
    })),
    remedy,
  }))
}

/** The days that a new block allows for each working day of tries, since many tries fail. */
const DAYS_TO_ALLOW = 8

export const repairBlock = <G extends GameTypes>(rules: RepairRules<G>): BlockKind<G> => ({
  id: rules.id,
  label: 'Repair',
  spans: true,
  needs(patient) {
    const faults = faultsOf(rules, patient)
    if (!faults.length) return []
    const days = Math.ceil((DAYS_TO_ALLOW * sum(faults.map(({ hours }) => hours))) / WORKING_HOURS) + 1
    const after = faults.filter(({ blocked }) => blocked).map(({ id }) => id)
    return [{ target: null, title: 'Damage', days, recovery: 0, after }]
  },
  medic: {
    verb: 'repairs',
    terms: () => `${rules.terms}, each try`,
    whyUnable: rules.whyUnable,
    odds: rules.odds,
    supplies: rules.supplies,
  },
})

/**
 * Each mechanic tries fault after fault, patient after patient, until the working day or the supplies run out.
 * `worked` has the hours that anyone has already given to other things.
 */
export function repairToday<G extends GameTypes>(
  world: World<G>,
  today: PlanDay<G>,
  all: readonly RepairRules<G>[],
  worked = new Map<Id, number>(),
): void {
  for (const rules of all) {
    today.each(rules, (block, patient) => {
      const next = (hoursLeft: number) =>
        faultsOf(rules, world.character(patient.id)).find(({ hours, blocked }) => !blocked && hours <= hoursLeft)
      const mechanic = next(WORKING_HOURS) && today.medicFor(block)
      if (!mechanic) return

      const tries: boolean[] = []
      let hours = worked.get(mechanic.id) ?? 0
      for (let fault = next(WORKING_HOURS - hours); fault; fault = next(WORKING_HOURS - hours)) {
        const unable = rules.whyUnable(world.character(mechanic.id))
        if (unable) {
          today.stay.setback?.(`${unable} ${patient.name}’s ${plain(fault.name)} is still to be repaired.`)
          break
        }
        tries.push(attempt(rules, world, mechanic.id, patient.id, fault, true))
        hours += fault.hours
      }
      worked.set(mechanic.id, hours)
      if (!tries.length) return
      today.record(block, tries.includes(true))
      today.stay.note?.(
        patient.id,
        `repairs: ${tries.filter(Boolean).length} of ${counted(tries.length, 'try', 'tries')} worked`,
      )
    })
  }
}
