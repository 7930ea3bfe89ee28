import { repairBlock, WORKING_HOURS, type Fault, type RepairRules } from '../../../downtime/repairs'
import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { joined, plain, say, toned } from '../../../engine/text/phrase'
import { injuryPhrase } from '../combat/damage-outcomes'
import { isImpairment } from '../conditions/effects'
import { chanceToPass } from '../dice/odds'
import { poolFor } from '../dice/pool'
import { isSuccess, rollTest } from '../dice/tests'
import type { Saga, SagaCharacter } from '../game'
import { ease, MECHANIC, whyNoHealing, whyNoMedic } from '../healing/healing'

export const impairmentRepaired = outcome<{ who: Id; title: string }>('impairmentRepaired', ({ who, title }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)}’s ${title} ${toned('heal', 'is repaired')}`),
)

const faults = ({ state }: SagaCharacter): Fault[] => [
  ...state.injuries
    .toSorted((a, b) => b.value - a.value)
    .map((injury) => ({
      id: injury.id,
      name: joined([injuryPhrase(injury), injury.subject], ', '),
      hours: 1,
      blocked: whyNoHealing(injury, Infinity),
    })),
  ...state.effects
    .filter(isImpairment)
    .map(({ id, title, until }) => ({ id, name: toned('grave', title), hours: until === 'minor' ? 1 : WORKING_HOURS })),
]

export const repairs: RepairRules<Saga> = {
  id: 'repair',
  bodies: ['machine', 'vehicle'],
  terms: 'Trade (Mechanic)-10',
  faults,
  whyUnable: (mechanic) => whyNoMedic(mechanic),
  odds: (mechanic) => chanceToPass(poolFor(mechanic, MECHANIC), MECHANIC.tn),

  attempt(world, mechanic, who, { id, name }, planned) {
    const what = `Repair of ${plain(name)}`
    const test = rollTest(world, mechanic, planned ? 'care' : 'test', MECHANIC, { other: who, what })
    if (!isSuccess(test)) return false
    const { injuries, effects } = world.character(who).state
    const injury = injuries.find((one) => one.id === id)
    if (injury) ease(world, who, injury, Math.max(1, test.margin))
    else {
      world.changeState(who, { effects: effects.filter((effect) => effect.id !== id) })
      world.report(impairmentRepaired, { who, title: plain(name) })
    }
    return true
  },
}

export const repair = repairBlock(repairs)
