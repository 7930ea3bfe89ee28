import { repairOffers } from '../../../downtime/repairs'
import { isMechanical } from '../../../engine/bodies'
import { atHandFor, isFacility, withinReachOf } from '../../../downtime/whereabouts'
import { whyClockIsStopped } from '../../../engine/clock'
import { toRequest, type CommandRequest } from '../../../engine/command'
import { pausedWith } from '../../../engine/fight/encounters'
import type { Id } from '../../../engine/records'
import { capitalised, joined, toned } from '../../../engine/text/phrase'
import { NOBODY_ABLE, type Treatment } from '../../../engine/treatment'
import { injuryPhrase } from '../combat/damage-outcomes'
import { hasTrait } from '../conditions/effects'
import { roundDangers } from '../conditions/lasting-harm'
import { whyNoAction } from '../conditions/recovery'
import { changeEffect } from '../deck/deck-commands'
import { notationOf } from '../dice/notation'
import { chanceToPass } from '../dice/odds'
import { poolFor, type TestSpec } from '../dice/pool'
import type { SagaCharacter, SagaWorld } from '../game'
import { armorLeft, countOf } from '../sheet/scores'
import * as healing from './healing'
import * as commands from './healing-commands'
import { repairs } from '../bodies/repairs'

type Ranking = { medic: Id; odds: number }[]
type RequestFor = (medic: Id) => CommandRequest

/** Of two medics who are as likely to pass, one who is Dying comes last, and one who adds more has the better margin. */
function ranked(medics: SagaCharacter[], spec: TestSpec): Ranking {
  // A crowd of medics has only a few different pools among them.
  const known = new Map<string, number>()
  const rated = medics.map((medic) => {
    const pool = poolFor(medic, spec)
    const name = `${pool.bonus} ${pool.net}`
    const odds = known.get(name) ?? chanceToPass(pool, spec.tn)
    known.set(name, odds)
    return { medic: medic.id, odds, bonus: pool.bonus, dying: countOf(medic, 'dying') }
  })
  const rounded = (odds: number) => Math.round(odds * 1e9)
  return rated.sort((a, b) => rounded(b.odds) - rounded(a.odds) || a.dying - b.dying || b.bonus - a.bonus)
}

const optionsOf = (ranking: Ranking, requestFor: RequestFor): Treatment['options'] =>
  ranking.map(({ medic, odds }) => ({ medic, odds, request: requestFor(medic) }))

const bestFirst = (medics: SagaCharacter[], spec: TestSpec, requestFor: RequestFor) =>
  optionsOf(ranked(medics, spec), requestFor)

export function treatments(world: SagaWorld, who: Id): Treatment[] {
  const patient = world.character(who)
  if (patient.state.dead || pausedWith(world, who)) return []
  const { effects } = patient.state
  // Medicine does nothing for a machine or a vehicle.
  const [injuries, impairments] = isMechanical(patient.sheet.body) ? [[], []] : [patient.state.injuries, effects]

  const fight = world.isFighting(who) ? world.encounter : null
  const atHand = () => (fight ? withinReachOf : atHandFor)(world, patient)
  // First aid and surgery take time, which a fight does not give.
  const medics = fight ? [] : atHand().filter((medic) => !healing.whyNoMedic(medic))
  const stopped = whyClockIsStopped(world, healing.TREATMENT_MINUTES)
  const list: Treatment[] = []
  const add = (treatment: Omit<Treatment, 'patient' | 'urgent'> & Partial<Treatment>) => {
    const blocked = treatment.blocked ?? (treatment.options.length ? null : NOBODY_ABLE)
    list.push({ patient: who, urgent: false, ...treatment, key: `${who} ${treatment.key}`, blocked })
  }

  if (healing.needsStaunching(patient)) {
    const count = (kind: 'dying' | 'bleeding') =>
      countOf(patient, kind) > 0 && toned('wound', `${capitalised(kind)} ${countOf(patient, kind)}`)
    const able = atHand().filter((medic) => !healing.whyNoMedic(medic, true))
    const options = bestFirst(able, healing.staunchTest(patient), (medic) =>
      toRequest(commands.staunch, { medic, who }),
    )
    // It takes an action, so in a fight it most likely falls to whoever has the turn.
    options.sort((a, b) => Number(b.medic === fight?.turn) - Number(a.medic === fight?.turn))
    const { actionAp } = world.campaign.settings
    const spent = fight && able.find(({ id, state }) => id === options[0]?.medic && state.ap < actionAp)
    add({
      key: 'staunch',
      warning: spent ? `${spent.name} has too little AP left.` : undefined,
      action: 'Staunch Bleeding',
      need: joined([count('dying'), count('bleeding')], ', '),
      terms: `${notationOf(healing.staunchTest(patient))}${fight ? `, ${actionAp} AP` : ''}`,
      urgent: true,
      blocked: null,
      options,
    })
  }

  for (const { id, card, title } of effects.filter((effect) => hasTrait(effect, 'mortal'))) {
    add({
      key: `mortal ${id}`,
      action: 'Remove',
      need: toned('wound', title),
      terms: 'No treatment cures it, but you can remove it',
      urgent: true,
      elective: true,
      blocked: null,
      options: [{ medic: null, odds: null, request: toRequest(changeEffect, { who, id, card, change: null }) }],
    })
  }

  for (const { id, card, title } of roundDangers(patient)) {
    add({
      key: `effect ${id}`,
      action: 'End it',
      need: toned('wound', title),
      terms: 'It harms each round until you end it',
      urgent: true,
      elective: true,
      blocked: null,
      options: [{ medic: null, odds: null, request: toRequest(changeEffect, { who, id, card, change: null }) }],
    })
  }

  let aiders: Ranking | undefined
  // An injury that has had its chance drops off the list; an ongoing one stays, with the reason.
  for (const injury of injuries) {
    const reason = healing.whyNoFirstAid(world, injury)
    if (injury.kind === 'fatigue' || (reason && !injury.ongoing)) continue
    add({
      key: `first aid ${injury.id}`,
      action: 'First aid',
      need: joined([injuryPhrase(injury), injury.subject], ', '),
      terms: `${notationOf(healing.MEDICINE_10)}, ${healing.TREATMENT_MINUTES} minutes`,
      blocked: reason ?? stopped,
      options: optionsOf((aiders ??= ranked(medics, healing.MEDICINE_10)), (medic) =>
        toRequest(commands.firstAid, { medic, who, injury: injury.id }),
      ),
    })
  }

  const fatigues = injuries.filter((injury) => injury.kind === 'fatigue' && !injury.treated)
  const helped = fatigues.filter((injury) => !healing.whyNoBreather(world, injury))
  if (fatigues[0]) {
    const odds = chanceToPass(poolFor(patient, healing.BREATHER), healing.BREATHER.tn)
    add({
      key: 'breather',
      action: 'Breather',
      need: joined((helped.length ? helped : fatigues).map(injuryPhrase), ', '),
      terms: `${notationOf(healing.BREATHER)}, ${healing.TREATMENT_MINUTES} minutes`,
      blocked: whyNoAction(patient) ?? (helped.length ? stopped : healing.whyNoBreather(world, fatigues[0])),
      options: [{ medic: null, odds, request: toRequest(commands.breather, { who }) }],
    })
  }

  for (const effect of impairments) {
    const operation = healing.operationFor(effect)
    if (!operation) continue
    const unequipped = healing.whyNoEquipment(world, who)
    const others = medics.filter(({ id }) => id !== who)
    // A facility has equipment of its own.
    const equipped = others.filter(({ id }) => !unequipped || isFacility(world, id))
    const surgeons = equipped.length ? equipped : others
    add({
      key: `surgery ${effect.id}`,
      action: `${capitalised(operation)} surgery`,
      need: toned('grave', effect.title),
      terms: `${notationOf(healing.SURGERY)}, ${operation === 'minor' ? '1 hour' : '1d10 hours'}`,
      elective: true,
      warning: healing.surgeryRisksDying(patient, operation)
        ? `Its Fatigue could leave ${patient.name} Dying.`
        : undefined,
      blocked: whyClockIsStopped(world, healing.MOST_MINUTES[operation]) ?? (equipped.length ? null : unequipped),
      options: bestFirst(surgeons, healing.SURGERY, (medic) =>
        toRequest(commands.surgery, { medic, who, effect: effect.id }),
      ),
    })
  }

  list.push(...repairOffers(world, repairs, patient))

  if (healing.needsRepair(patient)) {
    add({
      key: 'repair',
      action: 'Repair',
      need: toned('armor', `Armor ${armorLeft(patient)} of ${patient.sheet.armor.armor}`),
      terms: '',
      elective: true,
      bulk: 'Repair all armor',
      blocked: null,
      options: [{ medic: null, odds: null, request: toRequest(commands.repairArmor, { who: [who] }) }],
    })
  }
  return list
}
