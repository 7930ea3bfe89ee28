import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NOTICEABLE, offersFor, verdictOn, withFix } from '@shared/downtime/advice'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { hurt, simulate, snapshotOf, withBlocks } from '../../fixtures/downtime'

const between = (min, max) => fc.integer({ min, max })
const some = (item, maxLength) => fc.array(item, { maxLength })

const sagaCharacter = fc
  .tuple(
    fc.record({ int: between(1, 8), dex: between(3, 8), medicine: between(0, 4) }),
    some(fc.constantFrom('wound 5', 'grave 3', 'grave 6'), 2),
    some(fc.constantFrom('8♠', 'Q♣'), 1),
  )
  .map((parts) => hurt('Patient', ...parts))

const starsCharacter = fc
  .tuple(between(1, 8), fc.constantFrom(null, 0, 4, 12), between(0, 4), some(fc.constantFrom('minor', 'major'), 2))
  .map(([kno, kit, vit, severities]) => ({
    name: 'Patient',
    sheet: { level: 8, attributes: { kno } },
    state: { kit, vit, wounds: severities.map((severity) => newWound({ type: 'contusion', severity })) },
  }))

const treatment = fc.option(
  fc.record({
    medic: between(0, 2),
    day: between(1, 3),
    days: between(1, 8),
    once: fc.boolean(),
    pinned: fc.boolean(),
  }),
)

/** Each need of the party takes the next of the treatments, which may be none. */
function planned(game, drafts, treatments, rest) {
  const snapshot = snapshotOf(drafts, game)
  const { world } = simulate(snapshot)
  const { kinds, rests } = world.rules.downtime
  const blocks = snapshot.characters
    .flatMap((patient) =>
      kinds.flatMap((kind) => kind.needs(patient, world).map(({ target }) => [patient.id, kind, target])),
    )
    .flatMap(([who, kind, target], i) => {
      if (!treatments[i]) return []
      const { medic, day, days, once, pinned } = treatments[i]
      const how = kind.spans ? { days, once } : { pinned: pinned && Boolean(kind.risk) }
      return [{ who, kind: kind.id, target, medic: snapshot.characters[medic].id, day, ...how }]
    })
  return simulate(withBlocks({ ...snapshot, plan: { ...snapshot.plan, rest: rests[rest].id } }, blocks))
}

const daysUnfit = ({ forecast }) => [...forecast.outlooks.values()].map(({ cost }) => cost)

test.each([
  ['saga-machine', sagaCharacter],
  ['these-lucky-stars', starsCharacter],
])('an offered fix removes its problem, and no other would do better: %s', { timeout: 120_000 }, (game, character) => {
  let offered = 0
  const plans = fc.tuple(
    fc.array(character, { minLength: 3, maxLength: 3 }),
    fc.array(treatment, { minLength: 6, maxLength: 6 }),
    fc.constantFrom(0, 0, 1, 2),
  )
  const property = fc.property(plans, (plan) => {
    const simulation = planned(game, ...plan)
    const now = verdictOn(simulation)
    for (const problem of now.problems) {
      const solves = ({ problems }) => !problems.some(({ key }) => key === problem.key)
      for (const offer of offersFor(simulation, now, problem)) {
        offered++
        const taken = verdictOn(withFix(simulation, offer))
        expect(solves(taken)).toBe(true)
        if (!problem.stopsAdvance) expect(taken.cost).toBeLessThanOrEqual(now.cost + NOTICEABLE)

        const rivals = problem.fixes.filter(
          ({ edit, provides }) => edit !== offer.edit && (!provides || provides.what === offer.provides?.what),
        )
        for (const rival of rivals.map((fix) => verdictOn(withFix(simulation, fix))).filter(solves)) {
          // Whatever a rival would save one character, it would cost the others.
          const saved = daysUnfit(taken).map((days, i) => days - daysUnfit(rival)[i])
          expect(saved.reduce((a, b) => a + b)).toBeLessThanOrEqual(2 * NOTICEABLE)
        }
      }
    }
  })
  fc.assert(property, { seed: 14, numRuns: 12, endOnFailure: true })
  expect(offered).toBeGreaterThan(10)
})
