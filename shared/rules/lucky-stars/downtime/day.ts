import { repairToday } from '../../../downtime/repairs'
import { isMechanical } from '../../../engine/bodies'
import type { PlanDay } from '../../../downtime/plan-day'
import type { BlockKind } from '../../../downtime/rules'
import type { Id } from '../../../engine/records'
import { conditionName } from '../conditions/condition-rules'
import { chanceToPass } from '../dice/odds'
import { kitCheck } from '../dice/pool'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { dress, whyNoKit } from '../healing/dressing'
import { passDay, restHour } from '../healing/recovery'
import { alter } from '../sheet/alter'
import { DRESSING, dressingFor, woundName } from '../wounds/wound-types'
import { repairs } from '../bodies/repairs'

export const FULL_KIT = 12

export const undressed = ({ sheet, state }: StarsCharacter, id: Id | null) =>
  isMechanical(sheet.body) ? undefined : state.wounds.find((wound) => wound.id === id && !wound.dressed)

function targetFor(patient: StarsCharacter, id: Id | null): number {
  const wound = undressed(patient, id)
  return (wound ? dressingFor(wound) : DRESSING.minor).target
}

const restock = (world: StarsWorld, medic: Id) => void world.changeState(medic, { kit: FULL_KIT })

export const dressing: BlockKind<Stars> = {
  id: 'dressing',
  label: 'Dressing',
  spans: false,
  needs: ({ sheet, state }) =>
    state.wounds
      .filter(({ dressed }) => !dressed && !isMechanical(sheet.body))
      .map((wound) => ({ target: wound.id, title: woundName(wound), days: 1, recovery: 0 })),
  medic: {
    verb: 'dresses',
    terms: (patient, wound) => `KNO against ${targetFor(patient, wound)}, each try`,
    whyUnable: whyNoKit,
    supplies: {
      offer: ({ name, state: { kit } }) =>
        kit === FULL_KIT ? null : kit === null ? `Give ${name} a kit` : `Restock ${name}’s kit`,
      restock,
    },
    odds: (medic, patient, wound) => chanceToPass(kitCheck(medic, targetFor(patient, wound))),
  },
}

/** Nobody is fit with one of these, and rest does not end them. */
export const DISABLING = ['unconscious', 'crippled', 'restrained', 'immobilized'] as const

export const conditionEnds: BlockKind<Stars> = {
  id: 'conditionEnds',
  label: 'Ends',
  reminder: 'Time alone does not end this.',
  spans: false,
  needs: ({ sheet, state }) =>
    (isMechanical(sheet.body) ? [] : state.conditions)
      .filter(({ kind, timer }) => !timer && DISABLING.some((other) => other === kind))
      .map(({ id, kind, part }) => ({ target: id, title: conditionName(kind, part), days: 1, recovery: 0 })),
}

function endConditions(world: StarsWorld, today: PlanDay<Stars>): void {
  today.each(conditionEnds, ({ target }, { id, state }) => {
    const ended = state.conditions.find((condition) => condition.id === target)
    if (!ended) return
    alter(world, id, { conditions: state.conditions.filter((condition) => condition !== ended) })
    // The report tells of waking, whatever brought it about.
    if (ended.kind !== 'unconscious') today.stay.note?.(id, `no longer ${conditionName(ended.kind, ended.part)}`)
  })
}

/** Dressing takes no time, so each wound is tried in turn, again and again, until it is dressed or the kit is empty. */
function dressWounds(world: StarsWorld, today: PlanDay<Stars>): void {
  const { stay } = today
  for (let failed = true; failed;) {
    failed = false
    today.each(dressing, (block, patient) => {
      const wound = undressed(patient, block.target)
      const medic = wound && today.medicFor(block)
      if (!medic) return
      dress(world, medic.id, patient.id, wound.id)
      const done = !undressed(world.character(patient.id), wound.id)
      today.record(block, done)
      failed ||= !done

      // A facility is restocked before it can run out.
      if (stay.schedule.isFacility(medic.id)) return restock(world, medic.id)
      if (world.character(medic.id).state.kit) return
      const left = today.day.due
        .get(dressing.id)
        ?.some((other) => other.medic === medic.id && undressed(world.character(other.who ?? medic.id), other.target))
      if (left) stay.setback?.(`${medic.name}’s medic kit ran out, with wounds still to dress.`)
    })
  }
}

export function playDay(world: StarsWorld, today: PlanDay<Stars>): void {
  endConditions(world, today)
  dressWounds(world, today)
  repairToday(world, today, repairs)
  for (const who of today.end()) {
    const rest = today.restOf(who)
    if (rest === 'hour') restHour(world, who)
    passDay(world, who, rest === 'full')
  }
}
