import { order, type Order } from '../../api/command'
import { livingParty, whyClockIsStopped } from '../../engine/clock'
import { joined, toned } from '../../engine/phrase'
import { sameSide, type Id } from '../../engine/records'
import type { Treatment } from '../../engine/treatment'
import { AID_AP, STABILISE_TARGET } from './aid'
import { reopeningWarning } from './ap'
import * as commands from './commands/care'
import { removeCondition } from './commands/conditions'
import { isDressing, whyNoKit } from './dressing'
import type { StarsCharacter, StarsWorld } from './game'
import { chanceToPass } from './odds'
import { woundPhrase } from './outcomes/harm'
import { kitCheck } from './pool'
import { needsRest } from './recovery'
import { bleedings, isDown, suffers, whyHelpless } from './standing'
import type { Wound } from './state'
import { dressingFor, hasReopened, heldBy } from './wound-types'

type Offer = Omit<Treatment, 'patient' | 'urgent' | 'blocked'> &
  Partial<Treatment> & {
    /** The AP that it takes from whoever does it in a fight. */
    costs?(medic: StarsCharacter): number
  }

const NO_KIT = 'Nobody who can act has a medic kit with supplies in it.'

/** The chance that her dressing of this wound takes: certain, once she is past its check. */
function dressingOdds(medic: StarsCharacter, wound: Wound): number {
  const begun = isDressing(medic, wound.id) ? medic.state.dressing : null
  return begun && begun.ap * 2 >= begun.needed ? 1 : chanceToPass(kitCheck(medic, dressingFor(wound).target))
}

/** In a fight, help comes from those who are there and on her side. */
function helpersOf(world: StarsWorld, patient: StarsCharacter): StarsCharacter[] {
  const fight = world.isFighting(patient.id) ? world.encounter : null
  const atHand = fight
    ? fight.order
        .flatMap((id) => (fight.withdrawn[id] ? [] : world.character(id)))
        .filter((one) => sameSide(one, patient))
    : livingParty(world).filter((other) => other.away === patient.away && !world.isFighting(other.id))
  return atHand.filter((other) => !whyHelpless(other))
}

/** Whoever has the turn comes first, and then the likeliest to succeed. */
function inOrder(world: StarsWorld, options: Treatment['options']): Treatment['options'] {
  const merit = ({ medic, odds }: Treatment['options'][number]) => (medic === world.encounter?.turn ? 2 : (odds ?? 0))
  return options.toSorted((a, b) => merit(b) - merit(a))
}

function dressingOffer(world: StarsWorld, patient: StarsCharacter, wound: Wound, helpers: StarsCharacter[]): Offer {
  const { ap, target } = dressingFor(wound)
  const bleeds = heldBy(wound).includes('bleeding')
  const atWork = helpers.find((medic) => isDressing(medic, wound.id))
  const medics = atWork ? [atWork] : helpers.filter((medic) => !whyNoKit(medic))
  const done = atWork?.state.dressing?.ap ?? 0
  const fighting = world.isFighting(patient.id)
  return {
    key: `dress ${wound.id}`,
    action: atWork ? 'Go on dressing' : 'Dress',
    need: joined([woundPhrase(wound), wound.subject, hasReopened(wound) && 'reopened', bleeds && 'bleeding'], ', '),
    terms: `KNO against ${target}${fighting ? `, ${atWork ? `${done} of ` : ''}${ap} AP` : ''}`,
    urgent: bleeds,
    costs: (medic) => Math.min(Math.max(1, medic.state.ap), ap - done),
    blocked: medics.length ? null : NO_KIT,
    options: medics.map((medic) => ({
      medic: medic.id,
      odds: dressingOdds(medic, wound),
      order: order(commands.dress, { medic: medic.id, who: patient.id, wound: wound.id }),
    })),
  }
}

function warningFor(medic: StarsCharacter, ap: number, key: string): string | undefined {
  const { dressing } = medic.state
  const givesUp = dressing && key.startsWith('dress') && key !== `dress ${dressing.wound}`
  return givesUp ? `${medic.name} would give up the dressing that is under way.` : reopeningWarning(medic, ap)
}

export function treatments(world: StarsWorld, who: Id): Treatment[] {
  const patient = world.character(who)
  if (isDown(patient)) return []
  const fighting = world.isFighting(who)
  const helpers = helpersOf(world, patient)
  const byAnyone = (orderFor: (by: Id) => Order) => ({
    terms: fighting ? `${AID_AP} AP` : '',
    costs: () => AID_AP,
    options: helpers.map(({ id }) => ({ medic: id, odds: null, order: orderFor(id) })),
  })
  const offers: Offer[] = []

  if (suffers(patient, 'dying')) {
    const options = helpers
      .filter((medic) => !whyNoKit(medic))
      .map((medic) => ({
        medic: medic.id,
        odds: chanceToPass(kitCheck(medic, STABILISE_TARGET)),
        order: order(commands.stabilise, { medic: medic.id, who }),
      }))
    offers.push({
      key: 'stabilise',
      action: 'Stabilise',
      need: toned('wound', 'Dying'),
      terms: `KNO against ${STABILISE_TARGET}`,
      urgent: true,
      blocked: options.length ? null : NO_KIT,
      options,
    })
  }

  if (suffers(patient, 'asphyxiating')) {
    offers.push({
      key: 'air',
      action: 'Reach air',
      need: toned('wound', 'Asphyxiating'),
      terms: '',
      urgent: true,
      elective: !fighting,
      options: [{ medic: null, odds: null, order: order(removeCondition, { who: [who], kind: 'asphyxiating' }) }],
    })
  }

  for (const wound of patient.state.wounds)
    if (!wound.dressed) offers.push(dressingOffer(world, patient, wound, helpers))

  if (bleedings(patient).some(({ pressed }) => !pressed)) {
    offers.push({
      key: 'pressure',
      action: 'Apply pressure',
      need: toned('wound', 'Bleeding'),
      elective: !fighting,
      ...byAnyone((by) => order(commands.pressure, { by, who })),
    })
  }

  if (suffers(patient, 'unconscious') && patient.state.vit > 0) {
    offers.push({
      key: 'wake',
      action: 'Wake',
      need: ['Unconscious'],
      ...byAnyone((by) => order(commands.wake, { by, who })),
    })
  }

  if (!fighting && needsRest(patient)) {
    const stress = patient.state.stress.reduce((total, { amount }) => total + amount, 0)
    offers.push({
      key: 'rest',
      action: 'Rest',
      need: toned(
        'fatigue',
        [suffers(patient, 'fatigued') ? 'Fatigued' : [], stress ? `${stress} Stress` : []].flat().join(', '),
      ),
      terms: 'An hour, for the whole party',
      elective: true,
      bulk: 'Rest for an hour',
      blocked: whyClockIsStopped(world),
      options: [{ medic: null, odds: null, order: order(commands.restHour, {}) }],
    })
  }

  return offers.map(({ costs, ...offer }) => {
    const options = inOrder(world, offer.options)
    const first = helpers.find(({ id }) => id === options[0]?.medic)
    return {
      patient: who,
      urgent: false,
      ...offer,
      options,
      key: `${who} ${offer.key}`,
      warning: fighting && first && costs ? warningFor(first, costs(first), offer.key) : undefined,
      blocked: offer.blocked ?? (options.length ? null : 'Nobody is able to do it.'),
    }
  })
}
