import { whyNoCarer, whyNoMedicine } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { spend } from '../combat/ap'
import { endCondition } from '../conditions/conditions'
import { setPressed } from '../conditions/dangers'
import { bleedings, isDown, standing, suffers, whyHelpless } from '../conditions/standing'
import { kitCheck } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { StarsWorld } from '../game'
import { alter } from '../sheet/alter'
import { drawOnKit } from './dressing'
import { pressureApplied, stabilised } from './healing-outcomes'

/** What pressure and waking someone each cost. */
export const AID_AP = 2
export const STABILISE_TARGET = 10

function patientOf(world: StarsWorld, by: Id, who: Id) {
  const patient = world.character(who)
  if (isDown(patient)) refuse(`${patient.name} is ${standing(patient)}.`)
  const reason = whyNoCarer(world.character(by)) ?? whyNoMedicine(patient) ?? whyHelpless(world.character(by))
  return reason ? refuse(reason) : patient
}

/** Without a `wound`, on the first Bleeding that has none on it. */
export function applyPressure(world: StarsWorld, by: Id, who: Id, wound?: Id): void {
  const patient = patientOf(world, by, who)
  const open = bleedings(patient).filter(({ id }) => wound === undefined || id === wound)
  if (!open.length) refuse(wound === undefined ? `${patient.name} is not Bleeding.` : 'That wound is not bleeding.')
  const { id } = open.find(({ pressed }) => !pressed) ?? refuse('There is pressure on it already.')
  spend(world, by, AID_AP)
  setPressed(world, who, id, true)
  world.report(pressureApplied, { by, who })
}

/** The rules give it no AP cost, so the GM charges what seems right. */
export function stabilise(world: StarsWorld, medic: Id, who: Id): void {
  const patient = patientOf(world, medic, who)
  if (!suffers(patient, 'dying')) refuse(`${patient.name} is not Dying.`)
  drawOnKit(world, medic)
  const check = kitCheck(world.character(medic), STABILISE_TARGET)
  if (!rollCheck(world, medic, 'medicine', check, { title: 'Stabilising check', other: who }).success) return
  const { conditions } = world.character(who).state
  alter(world, who, { vit: 1, conditions: conditions.filter(({ kind }) => kind !== 'dying') })
  world.report(stabilised, { medic, who })
}

export function wake(world: StarsWorld, by: Id, who: Id): void {
  const patient = patientOf(world, by, who)
  if (!suffers(patient, 'unconscious')) refuse(`${patient.name} is awake.`)
  if (!patient.state.vit) refuse(`${patient.name} cannot wake at 0 VIT.`)
  spend(world, by, AID_AP)
  endCondition(world, who, 'unconscious')
}
