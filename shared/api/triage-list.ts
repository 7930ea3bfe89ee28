import { isMechanical, canTreat } from '../engine/bodies'
import { withinReachOf } from '../downtime/whereabouts'
import { afterSteps, endsSomething, hasChanged, oddsOfAction } from '../engine/actions/outlook'
import type { Item, Step } from '../engine/actions/schema'
import { stepsWords, usesWords } from '../engine/actions/words'
import { livingParty } from '../engine/clock'
import { toRequest } from '../engine/command'
import { sum } from '../engine/dice/table'
import { pausedWith } from '../engine/fight/encounters'
import type { Character, Id } from '../engine/records'
import { capitalised } from '../engine/text/phrase'
import { fold } from '../engine/text/typed-text'
import { partyTreatments, urgentFirst, type Treatment } from '../engine/treatment'
import type { World } from '../engine/world'
import { useItem } from './commands/actions'
import { inTheEnd, isMedicine } from '../engine/actions/perform'

const isDamage = ({ kind }: Step) => kind === 'damage'

/** The world after the item, if it does the patient any good. */
function afterHelping(world: World, user: Character, patient: Character, item: Item): World | null {
  const steps = inTheEnd(world, item.steps)
  if (steps.some(isDamage)) return null
  if (isMechanical(patient.sheet.body) && isMedicine(world, item)) return null
  const after = afterSteps(world, user.id, patient.id, { ...item, steps })
  if (!after || !hasChanged(world, after, patient.id)) return null
  const { rules } = world
  const ills = (when: World) =>
    rules.downtime.harm(when.character(patient.id)) + rules.treatments(when, patient.id).length
  return steps.some(endsSomething) || ills(after) < ills(world) ? after : null
}

/** Each item within reach, with each who could use it: its carrier, or anyone if the carrier cannot act. */
function itemsAt(world: World, patient: Character) {
  const near = withinReachOf(world, patient)
  const isUnable = (one: Character) => world.rules.actions.whyUnable(one) !== null
  const able = near.filter((one) => canTreat(one) && !isUnable(one))
  return near.flatMap((carrier) => {
    const users = isUnable(carrier) ? able : able.filter((user) => user === carrier)
    return carrier.state.items.flatMap((item) => users.map((user) => ({ user, carrier, item })))
  })
}

/** All that could be done for the party now, with the items at hand, the urgent first. */
export const triageList = (world: World): Treatment[] =>
  [...partyTreatments(world), ...livingParty(world).flatMap(({ id }) => itemTreatments(world, id))].sort(urgentFirst)

/** The items at hand that would do a patient good. "Treat everyone once" never spends them. */
function itemTreatments(world: World, who: Id): Treatment[] {
  const patient = world.character(who)
  if (world.rules.isDead(patient) || pausedWith(world, who)) return []
  const carried = itemsAt(world, patient).filter(({ item }) => !item.steps.some(isDamage))
  return [
    ...Map.groupBy(carried, ({ item }) => `${fold(item.name)} ${JSON.stringify([item.targets, item.steps])}`),
  ].flatMap(([key, all]) => {
    const usable = all.filter(({ user, item }) => item.uses && (item.targets !== 'self' || user.id === who))
    const [first] = usable
    const after = first && afterHelping(world, first.user, patient, first.item)
    if (!after) return []
    const options = [...Map.groupBy(usable, ({ user }) => user).values()]
      .flatMap((choices) => choices.find(({ user, carrier }) => user === carrier) ?? choices.slice(0, 1))
      .map(({ user, carrier, item }) => ({
        medic: user.id,
        odds: oddsOfAction(world, user.id, item, who),
        request: toRequest(useItem, { actor: user.id, item: item.id, who: [who], from: carrier.id }),
      }))
    const merit = ({ medic, odds }: (typeof options)[number]) => (medic === world.encounter?.turn ? 2 : (odds ?? 1))
    const uses = sum([...new Set(usable.map(({ item }) => item))].map((item) => item.uses))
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
