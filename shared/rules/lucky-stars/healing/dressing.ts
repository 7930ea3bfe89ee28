import { canTreat, whyNoCarer, whyNoMedicine } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { spend } from '../combat/ap'
import { gainCondition } from '../conditions/conditions'
import { standing, whyHelpless } from '../conditions/standing'
import { checkOf, kitCheck } from '../dice/pool'
import { rollCheck, rollPlain, rollSupply } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { alter, alterWound } from '../sheet/alter'
import type { Dressing, Wound } from '../sheet/state'
import { DRESSING, dressingFor, scarName, WOUND_RULES } from '../wounds/wound-types'
import { dressed, dressingAdvanced, dressingLost, swooned, type DressingLoss } from './healing-outcomes'

/** The supply die of a kit that the GM hands out. */
export const NEW_KIT = 8

/** Why the medic cannot start anything with a kit, or null if they can. */
export function whyNoKit(medic: StarsCharacter): string | null {
  if (!canTreat(medic)) return whyNoCarer(medic)
  if (medic.state.kit === null) return `${medic.name} has no medic kit.`
  return medic.state.kit ? whyHelpless(medic) : `${medic.name}’s medic kit is empty.`
}

export function drawOnKit(world: StarsWorld, id: Id): void {
  const medic = world.character(id)
  const reason = whyNoKit(medic)
  if (reason) refuse(reason)
  alter(world, id, { kit: rollSupply(world, id, 'medic kit', medic.state.kit ?? 0) })
}

export const noApLeft = ({ name }: StarsCharacter) => `${name} has no AP left to put into the dressing.`

export const isDressing = ({ state }: StarsCharacter, wound: Id) => state.dressing?.wound === wound

/** The wound that the medic is at work on, unless it or its bearer is past dressing. */
export function woundInHand(world: StarsWorld, { state: { dressing } }: StarsCharacter): Wound | undefined {
  const patient = dressing && world.characters.find(dressing.patient)
  if (!patient || patient.state.dead) return undefined
  return patient.state.wounds.find((wound) => wound.id === dressing.wound && !wound.dressed)
}

export function loseDressing(world: StarsWorld, medic: Id, how: DressingLoss): void {
  const character = world.character(medic)
  const { dressing } = character.state
  if (!dressing) return
  if (woundInHand(world, character)) world.report(dressingLost, { medic, who: dressing.patient, how })
  alter(world, medic, { dressing: null })
}

/** The patient's check, then the heal time. A reopened wound keeps the time that it had. */
export function finishDressing(world: StarsWorld, medic: Id, who: Id, wound: Wound): void {
  const patient = world.character(who)
  const { setting } = WOUND_RULES[wound.type]
  if (setting && standing(patient) === 'up') {
    const title = `FORT check as the ${wound.type} is set`
    if (!rollCheck(world, who, 'setting', checkOf(patient, 'fort', setting), { title }).success) {
      const rounds = world.isFighting(who) && rollPlain(world, who, 'rounds', 'Rounds Unconscious', { sides: 4 }).total
      if (rounds) gainCondition(world, who, 'unconscious', { rounds })
      else world.report(swooned, { who })
    }
  }
  const time = { sides: 4, plus: DRESSING[wound.severity].days }
  const healDays =
    wound.healDays ?? rollPlain(world, who, 'heal', `Days for the ${scarName(wound)} to heal`, time).total
  const change = { dressed: true, pressed: false, healDays }
  alterWound(world, who, wound.id, change)
  world.report(dressed, { medic, who, wound: { ...wound, ...change } })
}

function begin(world: StarsWorld, medic: Id, who: Id, wound: Wound, bandage: boolean): Dressing {
  loseDressing(world, medic, 'abandoned')
  if (!bandage) drawOnKit(world, medic)
  const { ap: needed, target } = dressingFor(wound)
  return {
    patient: who,
    wound: wound.id,
    ap: 0,
    needed,
    target,
    worked: true,
    jolted: false,
    ...(bandage && { bandage }),
  }
}

/** Puts up to `ap` into a dressing: by default all that the medic has left. Outside a fight it is done in one step. */
export function dress(world: StarsWorld, medic: Id, who: Id, woundId: Id, ap?: number, bandage = false): void {
  const [carer, patient] = [world.character(medic), world.character(who)]
  const wound = patient.state.wounds.find(({ id }) => id === woundId) ?? refuse(`${patient.name} has no such wound.`)
  if (patient.state.dead) refuse(`${patient.name} is dead.`)
  if (wound.dressed) refuse(`${patient.name}’s ${wound.type} is already dressed.`)
  const helpless = whyNoMedicine(patient) ?? whyHelpless(carer)
  if (helpless) refuse(helpless)
  const fighting = world.isFighting(medic)
  if (!fighting && world.isFighting(who)) refuse(`${carer.name} is not in this fight.`)

  const underWay = isDressing(carer, woundId) ? carer.state.dressing : null
  if (underWay && fighting && ap === undefined && !carer.state.ap) refuse(noApLeft(carer))
  const dressing = underWay ?? begin(world, medic, who, wound, bandage)
  const { needed, target } = dressing
  const end = fighting ? Math.min(needed, dressing.ap + (ap ?? Math.max(1, carer.state.ap))) : needed
  for (let done = dressing.ap + 1; done <= end; done++) {
    spend(world, medic, 1)
    const finished = done === needed
    alter(world, medic, { dressing: finished ? null : { ...dressing, ap: done, worked: true, jolted: false } })
    if (finished) return finishDressing(world, medic, who, wound)
    if (done !== needed / 2) continue
    const check = kitCheck(world.character(medic), target, dressing.bandage)
    if (!rollCheck(world, medic, 'medicine', check, { title: 'Dressing check', other: who, wound }).success) {
      return loseDressing(world, medic, 'failed')
    }
  }
  world.report(dressingAdvanced, { medic, who, wound, ap: end, needed })
}
