import { describe, expect, test } from 'vitest'
import { SeededDice } from '@shared/engine/dice/seeded-table'
import { FULL_RUNS } from '@shared/fight-forecast/figures'
import { Referee } from '@shared/fight-forecast/referee'
import { resultOf, Run } from '@shared/fight-forecast/run'
import { likeliest } from '@shared/rules/lucky-stars/wounds/likely-wounds'
import { fieldIn, forecastOf, starters } from '../../fixtures/fight-forecast'
import { seededChance } from '../../fixtures/seeded-chance'
import { demoOf, partyOf, SAGA, samplingError, STARS } from './table'

const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1)
const mean = (numbers) => numbers.reduce((total, n) => total + n, 0) / numbers.length

function expectNear(seen, exact) {
  expect(exact).toBeGreaterThan(0.1)
  expect(exact).toBeLessThan(0.9)
  expect(Math.abs(seen - exact)).toBeLessThan(samplingError(exact, FULL_RUNS))
}

// These duels are worked out from the rulebooks' arithmetic, with none of the app's rules.
describe('a duel that can be worked out exactly', () => {
  test('in Saga Machine, where any hit kills', async () => {
    const duellist = (str, rank) => ({
      stats: { str },
      skills: [{ name: 'Melee', stat: 'str', rank }],
      weapons: [{ name: 'Maul', damage: 500, type: 'sm' }],
    })
    const gm = await partyOf(SAGA, { name: 'Ada', sheet: duellist(2, 1) })
    const forecast = forecastOf(await fieldIn(gm.world, [{ name: 'Brute', sheet: duellist(1, 1) }]))

    // The TN is Defense 5 and the better of the round's d10 and a Dodge's. It stands for every attack of the round.
    const survives = (bonus, attacks) =>
      mean(
        upTo(10).flatMap((round) =>
          upTo(10).map((dodge) => mean(upTo(10).map((die) => die + bonus < 5 + Math.max(round, dodge))) ** attacks),
        ),
      )
    // The NPC goes first with 2 AP, and then Ada with the 3 of a slow turn.
    const [ada, brute] = [survives(2, 2), survives(3, 3)]
    const win = (ada * (1 - brute)) / (1 - ada * brute)
    expectNear(forecast.win, win)
    expectNear(forecast.wipe, 1 - win)
    expect(forecast.anyDeath).toBe(forecast.wipe)
    expect(forecast.rounds.median).toBe(Math.ceil(Math.log(0.5) / Math.log(ada * brute)))
  })

  test('in These Lucky Stars, where any hit ends it', async () => {
    const duellist = (atk) => ({
      modifiers: { luck: -3 },
      armor: { def: 4 },
      weapons: [{ name: 'Maul', attribute: null, atk, damage: 500 }],
    })
    const gm = await partyOf(STARS, { name: 'Ada', sheet: duellist(3) })
    const forecast = forecastOf(await fieldIn(gm.world, [{ name: 'Brute', sheet: duellist(1) }]))

    const die = upTo(48).flatMap((total) => (total % 6 ? { total, chance: 6 ** -Math.ceil(total / 6) } : []))
    const pair = die.flatMap((a) => die.map((b) => ({ total: a.total + b.total, chance: a.chance * b.chance })))
    const leadsBy = (least) =>
      pair.reduce((all, a) => pair.reduce((sum, b) => sum + (a.total - b.total >= least) * a.chance * b.chance, all), 0)
    // An attack must exceed 2d6 + DEF 4, and Ada keeps first place on a tie for initiative.
    const [ada, brute, goesFirst] = [leadsBy(4 - 3 + 1), leadsBy(4 - 1 + 1), leadsBy(0)]
    const win = (ada * (goesFirst + (1 - goesFirst) * (1 - brute))) / (1 - (1 - ada) * (1 - brute))
    expectNear(forecast.win, win)
    // Nobody is there to stabilise Ada.
    expectNear(forecast.wipe, 1 - win)
  })
})

/** What a forecast takes for granted, as a GM's answers. */
const ANSWERS = {
  joker: ({ cards }) => cards[0],
  discharge: () => ({ weapon: null }),
  wound: likeliest,
  ap: () => 0,
}

/** Plays the field's fight through the service, command by command, and then takes it all back. */
async function playAtTheTable(gm, field, seed, start) {
  async function settled(written) {
    while (gm.records.question) {
      const { asks } = gm.records.question
      await gm.answer(Object.fromEntries(asks.map(({ key, type, detail }) => [key, ANSWERS[type](detail)])))
    }
    return written.commandId
  }
  const { file } = gm.service.campaign
  const linesOf = (commandId) =>
    file.ids('SELECT id FROM journal WHERE id >= ? ORDER BY id', commandId * 1e6).map((id) => file.read('journal', id))

  const referee = new Referee(field, seed)
  let amendments = 0
  for (let move; (move = referee.next(gm.world));) {
    const commandId = await settled(await gm.send(move.command.name, move.input))
    for (let overrides; (overrides = move.amendable && field.tactics.secondThoughts(gm.world, linesOf(commandId)));) {
      await settled(await gm.call('amend', { commandId, overrides }))
      amendments++
    }
  }
  const result = resultOf(field, referee, gm.world)
  await gm.call('undo', { to: start })
  return { result, amendments }
}

describe.each([
  [SAGA, ['Ilsabet', 'Kestrel'], 'Mercenary', 1],
  [STARS, ['Marisol', 'Anselm'], 'Hull Pirate', 1],
])('the same tactics through the service and a campaign file, in %s', (rules, staying, creature, count) => {
  async function scene() {
    const gm = await demoOf(rules)
    gm.service.campaign.file.db.pragma('synchronous = OFF')
    for (const { id, name } of gm.world.party()) {
      if (!staying.includes(name)) await gm.send('editCharacter', { who: id, change: { away: true } })
    }
    const { sheet } = await starters(gm.world.rules, creature, 1)
    const groups = []
    for (const n of upTo(count)) groups.push({ who: await gm.add(`Foe ${n}`, { side: 'enemy', sheet }) })
    const { commandId: start } = await gm.send('addNote', { text: 'Before the fight' })
    return { gm, start, field: await fieldIn(gm.world, groups) }
  }

  test('end just as the forecast’s runs do on the same dice, Edge and Luck included', async () => {
    const { gm, start, field } = await scene()
    let amended = 0
    for (const seed of upTo(15)) {
      gm.dice.otherwise = new SeededDice(seed)
      const { result, amendments } = await playAtTheTable(gm, field, seed, start)
      expect(result, `run ${seed}`).toEqual(new Run(field, seed).play())
      amended += amendments
    }
    expect(amended).toBeGreaterThan(0)
  })

  test('agree with the forecast within sampling error on other dice', async () => {
    const { gm, start, field } = await scene()
    const forecast = forecastOf(field)
    gm.dice.otherwise = seededChance(7)
    const results = []
    for (const seed of upTo(80)) results.push((await playAtTheTable(gm, field, seed, start)).result)

    const seen = {
      win: ({ ending }) => ending === 'won',
      anyDeath: ({ fates }) => fates.some(({ died }) => died),
      anyDrop: ({ fates }) => fates.some(({ dropped }) => dropped),
      anyImpairment: ({ fates }) => fates.some(({ impaired }) => impaired),
    }
    for (const [figure, holds] of Object.entries(seen)) {
      const error = samplingError(forecast[figure], FULL_RUNS, results.length)
      expect(Math.abs(mean(results.map(holds)) - forecast[figure]), figure).toBeLessThan(error)
    }
    expect(forecast.anyDeath).toBeGreaterThan(0.05)
    expect(forecast.anyDeath).toBeLessThan(0.95)
  })
})
