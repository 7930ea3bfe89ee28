import { endEffect, takeAction } from '../../../api/commands/actions'
import { repairOffers } from '../../../downtime/repairs'
import { withinReachOf } from '../../../downtime/whereabouts'
import { isMechanical, canTreat } from '../../../engine/bodies'
import { HOUR, whyClockIsStopped } from '../../../engine/clock'
import { toRequest, type CommandRequest } from '../../../engine/command'
import { sum } from '../../../engine/dice/table'
import { pausedWith } from '../../../engine/fight/encounters'
import type { Id } from '../../../engine/records'
import { joined, listed, plain, toned } from '../../../engine/text/phrase'
import { NOBODY_ABLE, type Treatment } from '../../../engine/treatment'
import { COMMON_ACTIONS } from '../actions/common-actions'
import { repairs } from '../bodies/repairs'
import { reopeningWarning } from '../combat/ap'
import { woundPhrase } from '../combat/damage-outcomes'
import { removeCondition } from '../conditions/condition-commands'
import { bleedings, harmfulEachRound, isDown, suffers, whyHelpless } from '../conditions/standing'
import { chanceToPass } from '../dice/odds'
import { kitCheck } from '../dice/pool'
import type { StarsCharacter, StarsWorld } from '../game'
import type { Effect, Wound } from '../sheet/state'
import { dressingFor, hasReopened, heldBy } from '../wounds/wound-types'
import { AID_AP, STABILISE_TARGET } from './aid'
import { isDressing, noApLeft, whyNoKit } from './dressing'
import * as commands from './healing-commands'
import { needsRest } from './recovery'

type Option = Treatment['options'][number]

type Offer = Pick<Treatment, 'key' | 'action' | 'need' | 'terms' | 'options'> &
  Partial<Treatment> & {
    /** What it would cost whoever does it in a fight, beyond the AP. */
    warn?(medic: StarsCharacter): string | undefined
  }

interface Situation {
  world: StarsWorld
  patient: StarsCharacter
  fighting: boolean
}

const NO_KIT = 'Nobody who can act has a medic kit with supplies in it.'

const helpersAt = ({ world, patient }: Situation) =>
  withinReachOf(world, patient).filter((other) => canTreat(other) && !whyHelpless(other))

const withKits = (helpers: StarsCharacter[]) => helpers.filter((medic) => !whyNoKit(medic))

/** Each try risks the kit, so its die belongs beside the target. */
function kitWords(medics: StarsCharacter[]): string {
  const [only, ...more] = medics
  if (!only) return ''
  if (!more.length) return `, with a d${only.state.kit} kit`
  return `. Kits: ${listed(medics.map(({ name, state }) => `${name} d${state.kit}`))}`
}

/** The kit of a medic who is down is handed over. Failing that, an imported sheet's owner may well carry one. */
function noKit(situation: Situation, target: number): Pick<Offer, 'blocked' | 'remedy'> {
  const [owner] = withinReachOf(situation.world, situation.patient)
    .filter(({ state }) => state.kit)
    .sort((a, b) => (b.state.kit ?? 0) - (a.state.kit ?? 0))
  const options = helpersAt(situation)
    .map((medic) => ({
      medic: medic.id,
      odds: chanceToPass(kitCheck(medic, target)),
      request: toRequest(commands.giveKit, { who: medic.id, from: owner?.id }),
    }))
    .sort((a, b) => b.odds - a.odds)
  return {
    blocked: owner ? `${owner.name} has a medic kit, but cannot use it.` : NO_KIT,
    remedy: options.length ? { action: owner ? 'Hand it over' : 'Give a kit', options } : undefined,
  }
}

const byAnyone = (situation: Situation, requestFor: (by: Id) => CommandRequest) => ({
  terms: situation.fighting ? `${AID_AP} AP` : '',
  options: helpersAt(situation).map(({ id }) => ({ medic: id, odds: null, request: requestFor(id) })),
  warn: (medic: StarsCharacter) => reopeningWarning(medic, AID_AP),
})

function stabilising(situation: Situation): Offer {
  const helpers = helpersAt(situation)
  const medics = withKits(helpers)
  return {
    key: 'stabilise',
    action: 'Stabilise',
    need: toned('wound', 'Dying'),
    terms: `KNO against ${STABILISE_TARGET}${kitWords(medics)}`,
    urgent: true,
    ...(!medics.length && noKit(situation, STABILISE_TARGET)),
    options: medics.map((medic) => ({
      medic: medic.id,
      odds: chanceToPass(kitCheck(medic, STABILISE_TARGET)),
      request: toRequest(commands.stabilise, { medic: medic.id, who: situation.patient.id }),
    })),
  }
}

const air = ({ patient, fighting }: Situation): Offer => ({
  key: 'air',
  action: 'Reach air',
  need: toned('wound', 'Asphyxiating'),
  terms: '',
  urgent: true,
  elective: !fighting,
  options: [
    { medic: null, odds: null, request: toRequest(removeCondition, { who: [patient.id], kind: 'asphyxiating' }) },
  ],
})

/** In a fight, fire takes someone's AP to douse. Anything else ends on the GM's word. */
function ending(situation: Situation, { id, title }: Effect): Offer {
  const who = [situation.patient.id]
  const offer = { key: `effect ${id}`, need: toned('wound', title), urgent: true }
  const action = COMMON_ACTIONS.find(({ steps }) =>
    steps.some((step) => step.kind === 'endEffect' && step.title === title),
  )
  if (action)
    return {
      ...offer,
      action: action.name,
      ...byAnyone(situation, (actor) => toRequest(takeAction, { actor, action, who })),
    }
  const options = [{ medic: null, odds: null, request: toRequest(endEffect, { who, title }) }]
  return { ...offer, action: 'End it', terms: 'It harms each round until you end it', elective: true, options }
}

function dressing(situation: Situation, wound: Wound): Offer {
  const { ap, target } = dressingFor(wound)
  const bleeds = heldBy(wound).includes('bleeding')
  const helpers = helpersAt(situation)
  const atWork = helpers.find((medic) => isDressing(medic, wound.id))
  const medics = atWork ? [atWork] : withKits(helpers)
  const done = atWork?.state.dressing?.ap ?? 0
  const pastTheCheck = done * 2 >= ap
  const cost = situation.fighting ? `, ${ap} AP` : ''
  return {
    key: `dress ${wound.id}`,
    action: atWork ? 'Go on dressing' : 'Dress',
    need: joined([woundPhrase(wound), wound.subject, hasReopened(wound) && 'reopened', bleeds && 'bleeding'], ', '),
    terms: `KNO against ${target}${atWork ? `, ${done} of ${ap} AP` : cost + kitWords(medics)}`,
    urgent: bleeds,
    ...(!medics.length && noKit(situation, target)),
    ...(atWork?.state.ap === 0 && { blocked: noApLeft(atWork) }),
    options: medics.map((medic) => ({
      medic: medic.id,
      odds: pastTheCheck ? 1 : chanceToPass(kitCheck(medic, target, atWork?.state.dressing?.bandage)),
      request: toRequest(commands.dress, { medic: medic.id, who: situation.patient.id, wound: wound.id }),
    })),
    warn: (medic) =>
      medic.state.dressing && !atWork
        ? `${medic.name} would give up the dressing that is under way.`
        : reopeningWarning(medic, Math.min(Math.max(1, medic.state.ap), ap - done)),
  }
}

const pressure = (situation: Situation): Offer => ({
  key: 'pressure',
  action: 'Apply pressure',
  need: toned('wound', 'Bleeding'),
  elective: !situation.fighting,
  ...byAnyone(situation, (by) => toRequest(commands.pressure, { by, who: situation.patient.id })),
})

const waking = (situation: Situation): Offer => ({
  key: 'wake',
  action: 'Wake',
  need: ['Unconscious'],
  ...byAnyone(situation, (by) => toRequest(commands.wake, { by, who: situation.patient.id })),
})

function rest({ world, patient }: Situation): Offer {
  const stress = sum(patient.state.stress.map(({ amount }) => amount))
  const ills = joined([suffers(patient, 'fatigued') && 'Fatigued', stress > 0 && `${stress} Stress`], ', ')
  return {
    key: 'rest',
    action: 'Rest',
    need: toned('fatigue', plain(ills)),
    terms: 'An hour, for the whole party',
    elective: true,
    bulk: 'Rest for an hour',
    blocked: whyClockIsStopped(world, HOUR),
    options: [{ medic: null, odds: null, request: toRequest(commands.restHour, {}) }],
  }
}

export function treatments(world: StarsWorld, who: Id): Treatment[] {
  const patient = world.character(who)
  if (pausedWith(world, who)) return []
  if (isMechanical(patient.sheet.body)) return repairs.flatMap((rules) => repairOffers(world, rules, patient))
  if (isDown(patient)) return []
  const fighting = world.isFighting(who)
  const situation = { world, patient, fighting }
  const offers = [
    suffers(patient, 'dying') && stabilising(situation),
    suffers(patient, 'asphyxiating') && air(situation),
    ...harmfulEachRound(patient).map((effect) => ending(situation, effect)),
    ...patient.state.wounds.map((wound) => !wound.dressed && dressing(situation, wound)),
    bleedings(patient).some(({ pressed }) => !pressed) && pressure(situation),
    suffers(patient, 'unconscious') && patient.state.vit > 0 && waking(situation),
    !fighting && needsRest(patient) && rest(situation),
  ].filter((offer) => offer !== false)

  // Whoever has the turn comes first, and then the likeliest to succeed.
  const merit = ({ medic, odds }: Option) => (medic === world.encounter?.turn ? 2 : (odds ?? 0))
  return offers.map(({ warn, ...offer }) => {
    const options = offer.options.toSorted((a, b) => merit(b) - merit(a))
    const first = options[0]?.medic
    return {
      patient: who,
      urgent: false,
      ...offer,
      options,
      key: `${who} ${offer.key}`,
      warning: fighting && first ? warn?.(world.character(first)) : undefined,
      blocked: offer.blocked ?? (options.length ? null : NOBODY_ABLE),
    }
  })
}
