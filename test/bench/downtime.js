import { FIRST_RUNS, Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { DECIDING_RUNS } from '@shared/downtime/planner/search'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { CARE, operationFor, SURGERY } from '@shared/rules/saga-machine/healing/healing'
import { chanceToPass } from '@shared/rules/saga-machine/dice/odds'
import { poolFor } from '@shared/rules/saga-machine/dice/pool'
import { woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import { batteredParty, hurt, meanLastDay, simulate, snapshotAt, snapshotOf, withBlocks } from '../fixtures/downtime'
import { Gm } from '../fixtures/gm'
import { quantile, spread, timed } from './support/statistics'

const REPEATS = 3

/** Six who take about 30 days to be fit. */
const SAGA_PARTY = [
  hurt('Medic', { int: 6, dex: 6, medicine: 2 }, ['wound 5', 'grave 4'], ['8♦']),
  hurt('Second', { int: 6, dex: 6, medicine: 1 }, ['wound 3', 'grave 9'], ['9♠']),
  hurt('Third', { str: 8, end: 7 }, ['wound 8', 'grave 14'], ['Q♦', '8♠']),
  hurt('Fourth', { str: 6, end: 6 }, ['fatigue 3', 'grave 10', 'grave 6'], ['10♥', 'Q♣']),
  hurt('Fifth', { str: 7, end: 7 }, ['wound 9', 'grave 16']),
  hurt('Sixth', {}, ['wound 6', 'grave 7'], ['K♠']),
]

const STARS_PARTY = Array.from({ length: 6 }, (_, i) => ({
  name: `Crew ${i + 1}`,
  sheet: { level: 12, attributes: { kno: 4 - i, fort: 3 } },
  state: {
    vit: 1 + i,
    kit: i < 2 ? 12 : null,
    wounds: [newWound({ type: 'contusion', severity: i % 2 ? 'major' : 'minor' }), newWound({ type: 'burn' })],
  },
}))

async function median(work, between = () => {}) {
  const times = []
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    times.push(await timed(work))
    await between()
  }
  return spread(times).ms
}

async function timings(game, title, party) {
  const gm = new Gm()
  try {
    await gm.call('newCampaign', { name: 'Bench', rules: game })
    for (const draft of party) await gm.add(draft.name, draft)
    const unplanned = snapshotAt(gm)
    await gm.send('editPlan', planForMe(simulate(unplanned)))
    const planned = snapshotAt(gm)
    const forecast = (runs) => () => new Forecaster(simulate(planned)).runUpTo(runs).forecast()

    // A failed operation would stop the year early, so every test succeeds.
    gm.dice.die = ({ sides, explodes }) => (explodes ? sides - 1 : sides)
    const year = await median(
      () => gm.send('advanceDays', { days: 366 }),
      () => gm.call('undo'),
    )
    return [
      { name: `${title}: first forecast`, ms: await median(forecast(FIRST_RUNS)), target: 150 },
      { name: `${title}: full forecast`, ms: await median(forecast(FULL_RUNS)), target: 1_000 },
      { name: `${title}: Plan for me`, ms: await median(() => planForMe(simulate(unplanned))), target: 2_000 },
      { name: `${title}: advance a year`, ms: year, target: 200 },
    ]
  } finally {
    gm.leave()
  }
}

/** One of the demo's crew cannot fail the check, and the others soon do. */
async function underHourlyHazard() {
  const gm = new Gm()
  try {
    await gm.call('openDemo', { rules: 'these-lucky-stars' })
    await gm.send('endEncounter')
    const { name, steps } = gm.world.rules.actions.hazards.find(({ name }) => name === 'Mild heat')
    await gm.send('befall', { who: gm.world.party().map(({ id }) => id), name, steps: steps() })
    const ms = await median(() => new Forecaster(simulate(snapshotAt(gm))).runUpTo(FIRST_RUNS).forecast())
    return { name: 'These Lucky Stars: first forecast under an hourly hazard', ms, target: 150 }
  } finally {
    gm.leave()
  }
}

/** Everyone rests; the best medic treats the worst first, and operates as soon as it is safe, but never on themselves. */
function plainPlan({ characters }) {
  const byOdds = (spec) => {
    const odds = (medic) => chanceToPass(poolFor(medic, spec), spec.tn)
    return characters.filter(odds).toSorted((a, b) => odds(b) - odds(a))
  }
  const [best] = byOdds(CARE)
  return characters
    .toSorted((a, b) => woundTotal(b) - woundTotal(a))
    .flatMap((patient) => {
      const surgeons = byOdds(SURGERY).filter((medic) => medic !== patient)
      const surgeon = surgeons.includes(best) ? best : surgeons[0]
      return [
        { kind: 'care', who: patient.id, medic: best.id, days: 366, waits: true },
        ...patient.state.effects
          .filter(operationFor)
          .map(({ id }) => ({ kind: 'surgery', who: patient.id, medic: surgeon?.id ?? null, target: id })),
      ]
    })
}

function compareWithPlain(parties) {
  const gains = { same: [], unseen: [] }
  for (let seed = 1; seed <= parties; seed++) {
    const snapshot = snapshotOf(batteredParty(seed, 3 + (seed % 4)))
    const plain = withBlocks(snapshot, plainPlan(snapshot))
    const ours = withBlocks(snapshot, planForMe(simulate(snapshot)).put)
    const gain = (first) => meanLastDay(plain, DECIDING_RUNS, first) - meanLastDay(ours, DECIDING_RUNS, first)
    gains.same.push(gain(0))
    gains.unseen.push(gain(1_000_000))
  }
  const worse = (all) => all.filter((gain) => gain < -1e-9).length
  const middle = (all) => quantile(all, 0.5).toFixed(2)
  return {
    name: `Plan for me is never worse than the plain plan, on ${parties} parties`,
    met: worse(gains.same) === 0,
    note:
      `worse on ${worse(gains.same)}, better on ${gains.same.filter((gain) => gain > 1e-9).length}, median gain ${middle(gains.same)} days; ` +
      `on seeds that it never saw, worse on ${worse(gains.unseen)}, by at most ${Math.max(0, -Math.min(...gains.unseen)).toFixed(2)} days`,
  }
}

export async function measure({ long }) {
  return [
    ...(await timings('saga-machine', 'Saga Machine', SAGA_PARTY)),
    ...(await timings('these-lucky-stars', 'These Lucky Stars', STARS_PARTY)),
    await underHourlyHazard(),
    compareWithPlain(long ? 200 : 8),
  ]
}
