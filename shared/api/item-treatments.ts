import { isMechanical, canTreat } from '../engine/bodies'
import { withinReachOf } from '../downtime/whereabouts'
import { afterSteps, endsSomething, hasChanged, oddsOfAction } from '../engine/actions/outlook'
import type { Item } from '../engine/actions/schema'
import { stepsWords, usesWords } from '../engine/actions/words'
import { livingParty } from '../engine/clock'
import { toRequest } from '../engine/command'
import { pausedWith } from '../engine/fight/encounters'
import type { Character, Id } from '../engine/records'
import { capitalised } from '../engine/text/phrase'
import { fold } from '../engine/text/typed-text'
import { partyTreatments, urgentFirst, type Treatment } from '../engine/treatment'
import type { World } from '../engine/world'
import { useItem } from './commands/actions'
import { inTheEnd, isMedicine } from '../engine/actions/perform'

/** The world after the item, if it does the patient any good. */
function afterHelping(world: World, carrier: Character, patient: Character, item: Item): World | null {
  const steps = inTheEnd(world, item.steps)
  if (steps.some(({ kind }) => kind === 'damage')) return null
  if (isMechanical(patient.sheet.body) && isMedicine(world, item)) return null
  const after = afterSteps(world, carrier.id, patient.id, { ...item, steps })
  if (!after || !hasChanged(world, after, patient.id)) return null
  const { rules } = world
  const ills = (when: World) =>
    rules.downtime.harm(when.character(patient.id)) + rules.treatments(when, patient.id).length
  return steps.some(endsSomething) || ills(after) < ills(world) ? after : null
}

const carriersAt = (world: World, patient: Character) =>
  withinReachOf(world, patient).filter(
    (one) => one.state.items.length && canTreat(one) && !world.rules.actions.whyUnable(one),
  )

/** All that could be done for the party now, with the items at hand, the urgent first. */
export const triageList = (world: World): Treatment[] =>
  [...partyTreatments(world), ...livingParty(world).flatMap(({ id }) => itemTreatments(world, id))].sort(urgentFirst)

/** The items at hand that would do a patient good. "Treat everyone once" never spends them. */
function itemTreatments(world: World, who: Id): Treatment[] {
  const patient = world.character(who)
  if (world.rules.isDead(patient) || pausedWith(world, who)) return []
  const carried = carriersAt(world, patient).flatMap((carrier) =>
    carrier.state.items.map((item) => ({ carrier, item })),
  )
  return [
    ...Map.groupBy(carried, ({ item }) => `${fold(item.name)} ${JSON.stringify([item.targets, item.steps])}`),
  ].flatMap(([key, all]) => {
    const usable = all.filter(({ carrier, item }) => item.uses && (item.targets !== 'self' || carrier.id === who))
    const [first] = usable
    const after = first && afterHelping(world, first.carrier, patient, first.item)
    if (!after) return []
    const options = usable.map(({ carrier, item }) => ({
      medic: carrier.id,
      odds: oddsOfAction(world, carrier.id, item, who),
      request: toRequest(useItem, { actor: carrier.id, item: item.id, who: [who] }),
    }))
    const merit = ({ medic, odds }: (typeof options)[number]) => (medic === world.encounter?.turn ? 2 : (odds ?? 1))
    const uses = usable.reduce((total, { item }) => total + item.uses, 0)
    return {
      key: `${who} item ${key}`,
      patient: who,
      action: 'Use',
      need: [first.item.name],
      terms: `${capitalised(stepsWords(world.rules.actions, first.item.steps))} · ${usesWords(uses, first.item.reusable)}`,
      urgent: world.rules.danger(patient) !== null && world.rules.danger(after.character(who)) === null,
      elective: true,
      blocked: null,
      options: options.sort((a, b) => merit(b) - merit(a)),
    }
  })
}
