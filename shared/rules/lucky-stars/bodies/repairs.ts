import { whyNoCarer } from '../../../engine/bodies'
import { repairBlock, type Fault, type RepairRules } from '../../../downtime/repairs'
import { toRequest } from '../../../engine/command'
import type { Id } from '../../../engine/records'
import { idField } from '../../../engine/records/fields'
import { capitalised, joined, plain, toned } from '../../../engine/text/phrase'
import { sameText } from '../../../engine/text/typed-text'
import { z } from 'zod'
import { woundPhrase } from '../combat/damage-outcomes'
import { conditionEnded } from '../conditions/condition-outcomes'
import { conditionName } from '../conditions/condition-rules'
import { checkRoom } from '../conditions/conditions'
import { whyHelpless } from '../conditions/standing'
import { chanceToPass } from '../dice/odds'
import { checkOf } from '../dice/pool'
import { rollCheck, rollSupply } from '../dice/rolls'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { healWound } from '../healing/recovery'
import { vitRegained } from '../healing/recovery-outcomes'
import { DIE_SIZES, type GivenCondition, type SupplyDie } from '../names'
import { alter } from '../sheet/alter'
import { maxVit } from '../sheet/scores'

const REPAIR_TARGET = 15
const [FULL] = DIE_SIZES

/** The supply that a repair draws on, by the patient's body. */
export const KITS = { machine: 'tech kit', vehicle: 'repair kit' } as const
type Repaired = keyof typeof KITS

export const toolsInput = z.object({ who: idField, body: z.enum(['machine', 'vehicle']) })

/** With no timer, these are damage. Any other condition has a cause outside the machine. */
const BREAKDOWNS: readonly GivenCondition[] = [
  'confused',
  'crippled',
  'fatigued',
  'immobilized',
  'restrained',
  'shaken',
  'sick',
  'unconscious',
]

const LOST_VIT = 0

function faults(patient: StarsCharacter): Fault[] {
  const { vit, wounds, conditions } = patient.state
  return [
    ...(vit < maxVit(patient) ? [{ id: LOST_VIT, name: toned('wound', `VIT ${vit} of ${maxVit(patient)}`) }] : []),
    ...wounds.map((wound) => ({ id: wound.id, name: joined([woundPhrase(wound), wound.subject], ', ') })),
    ...conditions
      .filter(({ kind, timer }) => !timer && BREAKDOWNS.includes(kind))
      .map(({ id, kind, part }) => ({ id, name: [conditionName(kind, part)] })),
  ].map((fault) => ({ ...fault, hours: 1 }))
}

function mend(world: StarsWorld, who: Id, { id, name }: Fault): void {
  const patient = world.character(who)
  const { vit, conditions } = patient.state
  const condition = conditions.find((one) => one.id === id)
  if (id === LOST_VIT) {
    alter(world, who, { vit: vit + 1 })
    world.report(vitRegained, { who, vit: vit + 1, maxVit: maxVit(patient) })
  } else if (condition) {
    alter(world, who, { conditions: conditions.filter((other) => other !== condition) })
    world.report(conditionEnded, { who, name: plain(name), kind: condition.kind })
  } else healWound(world, who, id)
}

/** Of two kits of one name, the one with something in it. */
export function kitOf({ state }: StarsCharacter, body: Repaired) {
  const kits = state.supplies.filter(({ name }) => sameText(name, KITS[body]))
  return kits.find(({ die }) => die) ?? kits[0]
}

export function setKit(world: StarsWorld, who: Id, body: Repaired, die: SupplyDie = FULL): void {
  const mechanic = world.character(who)
  const { supplies } = mechanic.state
  const kit = kitOf(mechanic, body)
  if (!kit) checkRoom(mechanic, supplies, 'supplies')
  alter(world, who, {
    supplies: kit
      ? supplies.map((supply) => (supply === kit ? { ...kit, die } : supply))
      : [...supplies, { name: capitalised(KITS[body]), die }],
  })
}

function whyNoKit(mechanic: StarsCharacter, body: Repaired): string | null {
  const kit = kitOf(mechanic, body)
  if (!kit) return `${mechanic.name} has no ${KITS[body]}.`
  return kit.die ? null : `${mechanic.name}’s ${KITS[body]} is empty.`
}

const repairsOf = (body: Repaired): RepairRules<Stars> => ({
  id: `${body}Repair`,
  bodies: [body],
  terms: `KNO against ${REPAIR_TARGET}, with a ${KITS[body]}`,
  faults,
  whyUnable: (mechanic) => whyNoCarer(mechanic) ?? whyHelpless(mechanic) ?? whyNoKit(mechanic, body),
  odds: (mechanic) => chanceToPass(checkOf(mechanic, 'kno', REPAIR_TARGET)),
  equip: (who) => toRequest({ name: 'giveTools', input: toolsInput }, { who, body }),
  supplies: {
    offer(mechanic) {
      const die = kitOf(mechanic, body)?.die
      if (die === FULL) return null
      return die === undefined ? `Give ${mechanic.name} a ${KITS[body]}` : `Restock ${mechanic.name}’s ${KITS[body]}`
    },
    restock: (world, who) => setKit(world, who, body),
  },

  attempt(world, mechanic, who, fault, planned) {
    const die = kitOf(world.character(mechanic), body)?.die ?? 0
    setKit(world, mechanic, body, rollSupply(world, mechanic, KITS[body], die))
    const check = checkOf(world.character(mechanic), 'kno', REPAIR_TARGET)
    const { success } = rollCheck(world, mechanic, planned ? 'repair' : 'test', check, {
      title: 'Repair check',
      other: who,
    })
    if (success) mend(world, who, fault)
    return success
  },
})

export const repairs = [repairsOf('machine'), repairsOf('vehicle')]

export const repairBlocks = repairs.map(repairBlock)
