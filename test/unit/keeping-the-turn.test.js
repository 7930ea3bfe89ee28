import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { GAMES } from '@shared/rules/games'
import { demoCampaign } from '../fixtures/campaigns'
import { Refused } from '../fixtures/gm'
import { answersTo, commandFor, IN_A_FIGHT, moves, play } from '../fixtures/random-play'
import { skirmish } from '../fixtures/skirmish'

const next = async (gm, times = 1) => {
  for (let turn = 0; turn < times; turn++) await play(gm, ['nextTurn', {}])
}

/** Sends a command, and gives the command id by which it is amended. */
async function deed(gm, name, input) {
  const commandId = gm.records.revision + 1
  expect(await play(gm, [name, input])).toBe(true)
  return commandId
}

async function amend(gm, change) {
  await gm.call('amend', change)
  while (gm.records.question) await gm.answer(answersTo(gm.records.question))
}

const place = (gm) => [gm.records.encounter.round, gm.turn]
const hit = (gm, name, amount) => deed(gm, 'damage', { who: [gm.named(name).id], amount, type: 'pi' })
const defenseRolls = (gm) => ['Odo', 'Kestrel', 'Mother Brine'].map((name) => gm.named(name).state.defenseRoll)

describe('changing the past', () => {
  test('a kill that becomes a scratch gives nobody a second turn, and the spared one goes next', async () => {
    const gm = await demoCampaign()
    const commandId = await hit(gm, 'Wrecker 1', 40)
    await next(gm, 5)
    const { acted } = gm.records.encounter
    expect(gm.turn).toBe('Odo')
    await amend(gm, { commandId, input: { amount: 4 } })
    expect([gm.turn, gm.records.encounter.acted]).toEqual(['Odo', acted])
    await next(gm)
    expect(place(gm)).toEqual([1, 'Wrecker 1'])
  })

  test('a scratch that becomes a kill skips nobody', async () => {
    const gm = await demoCampaign()
    const commandId = await hit(gm, 'Wrecker 1', 4)
    await next(gm, 6)
    expect(gm.turn).toBe('Odo')
    await amend(gm, { commandId, input: { amount: 40 } })
    expect(place(gm)).toEqual([1, 'Odo'])
  })

  test.each([
    [40, 4],
    [4, 40],
  ])('%i changed to %i a round later keeps the round and its Defense rolls', async (first, amount) => {
    const gm = await demoCampaign()
    const commandId = await hit(gm, 'Wrecker 1', first)
    while (gm.records.encounter.round === 1) await next(gm)
    const before = [place(gm), defenseRolls(gm)]
    await amend(gm, { commandId, input: { amount } })
    expect([place(gm), defenseRolls(gm)]).toEqual(before)
  })

  test('if the holder is now dead the turn passes on, and one Undo brings it back', async () => {
    const gm = await demoCampaign()
    const commandId = await hit(gm, 'Wrecker 1', 4)
    while (gm.turn !== 'Wrecker 1') await next(gm)
    await amend(gm, { commandId, input: { amount: 40 } })
    expect(gm.turn).toBe('Wrecker 2')
    await gm.call('undo')
    expect(gm.turn).toBe('Wrecker 1')
  })

  test.each([
    ['Dodge', 'reaction', 'dodge'],
    ['Edge', 'ruling', { edge: 1 }],
  ])('a late %s that undoes a death leaves the turn where it is', async (_name, part, said) => {
    const { gm, ada, bo, shoot } = await skirmish({ gun: { damage: 99 } })
    await gm.send('joinEncounter', { who: [await gm.add('Cy'), await gm.add('Di')] })
    const commandId = gm.records.revision + 1
    await shoot([3])
    await next(gm, 2)
    gm.dice.load({ reaction: [10], attack: [1, 1] })
    await gm.send('editCharacter', { who: bo, change: { player: 'Sam' } })
    const dice = { [`${ada}:attack:0:edge 1`]: { total: 9 } }
    await amend(gm, { commandId, overrides: { [`${ada}:attack:0:${part}`]: said, ...dice } })
    expect([gm.character(bo).state.dead, gm.turn]).toEqual([null, 'Di'])
    await next(gm)
    expect(place(gm)).toEqual([1, 'Bo'])
  })

  test.each([0, 2])('in These Lucky Stars, striking out the hit that killed the holder %i turns ago', async (turns) => {
    const gm = await demoCampaign('these-lucky-stars')
    const victim = gm.records.encounter.turn
    await gm.send('editCharacter', { who: victim, change: { minion: true } })
    const commandId = await deed(gm, 'damage', { who: [victim], amount: 200 })
    await next(gm, turns)
    const before = place(gm)
    await amend(gm, { commandId, strike: true })
    expect(place(gm)).toEqual(before)
    await next(gm)
    expect(gm.records.encounter.turn).toBe(victim)
  })
})

describe.each(GAMES.map((rules) => [rules.name, rules]))('%s', (_name, rules) => {
  const always = (numRuns, ...rest) => fc.assert(fc.asyncProperty(...rest), { seed: 13, numRuns, endOnFailure: true })

  test('after any amendment, who has acted and who is up are as before, unless the holder has died', async () => {
    let livesChanged = 0
    const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 3, 90, 'strike')), { minLength: 3, maxLength: 3 })
    await always(
      20,
      fc.nat(),
      moves([...IN_A_FIGHT, 'hit', 'hit', 'hit'], 25),
      changes,
      async (seed, drawn, changed) => {
        const gm = await demoCampaign(rules.id, seed)
        const hits = []
        for (const move of drawn) {
          const [name, input] = commandFor(gm, move)
          const commandId = gm.records.revision + 1
          if (name === 'damage' && move[3] % 2) input.amount = 90
          if ((await play(gm, [name, input])) && name === 'damage') hits.push(commandId)
        }
        const able = () => {
          const { order, withdrawn } = gm.records.encounter
          return order.filter((id) => rules.turns.getsTurns(gm.character(id)) && !withdrawn[id])
        }
        for (const [which, amount] of changed) {
          const [{ round, turn, acted }, ableBefore] = [gm.records.encounter, able()]
          const change = amount === 'strike' ? { strike: true } : { input: { amount } }
          try {
            await amend(gm, { commandId: hits[which % hits.length] ?? 0, ...change })
          } catch (problem) {
            if (!(problem instanceof Refused)) throw problem
            continue
          }
          if (String(able()) !== String(ableBefore)) livesChanged++
          const now = gm.records.encounter
          if (able().includes(turn)) expect(now).toMatchObject({ round, turn, acted })
          else if (able().some((id) => !acted.includes(id))) expect(now).toMatchObject({ round, acted })
          expect(able().includes(now.turn)).toBe(able().length > 0)
          expect(now.acted).not.toContain(able().length ? now.turn : 0)
        }
      },
    )
    expect(livesChanged).toBeGreaterThan(10)
  }, 60_000)

  test('a death is told once however the GM says it, and taking it back is told too', async () => {
    const gm = await demoCampaign(rules.id)
    const who = gm.records.encounter.order.find((id) => gm.character(id).side === 'party')
    const { name } = gm.character(who)
    const setDead = (dead) => gm.send('editCharacter', { who, change: { state: { dead } } })
    await gm.send('kill', { who: [who] })
    await expect(gm.send('kill', { who: [who] })).rejects.toThrow(`${name} is dead.`)
    await setDead(null)
    await setDead({ round: 1 })
    const told = gm.records.feed.filter(({ type }) => type === 'died' || type === 'revived')
    expect(told.map(({ text }) => plain(text))).toEqual([
      `${name} dies`,
      `${name} is not dead after all`,
      `${name} dies`,
    ])
  })

  test(
    'leaving and coming back in one round restores nothing and rolls nothing',
    () =>
      always(12, fc.nat(), moves(IN_A_FIGHT, 20), async (seed, drawn) => {
        const gm = await demoCampaign(rules.id, seed)
        for (const move of drawn) await play(gm, commandFor(gm, move))
        const { order, turn } = gm.records.encounter
        for (const id of order.filter((other) => other !== turn)) {
          const [before, { revision }] = [gm.character(id), gm.records]
          await gm.send('leaveEncounter', { who: [id] })
          await gm.send('joinEncounter', { who: [id] })
          expect(gm.character(id)).toEqual(before)
          expect(gm.records.feed.filter((line) => line.id > (revision + 1) * 1e6 && line.dice)).toEqual([])
        }
      }),
    60_000,
  )
})

test('a hit taken between leaving and coming back stands, and a new round rolls as for any newcomer', async () => {
  const { gm, bo, state, wounds, conditions } = await skirmish()
  await gm.send('addCondition', { who: [bo], kind: 'stunned' })
  await gm.send('spendAp', { who: bo, ap: 2 })
  await gm.send('leaveEncounter', { who: [bo] })
  await gm.send('damage', { who: [bo], amount: 3, type: 'cut' })
  await gm.send('addCondition', { who: [bo], kind: 'hindered' })
  await gm.send('joinEncounter', { who: [bo] })
  expect([state(bo).ap, wounds(), conditions(bo)]).toEqual([1, ['wound 3'], ['hindered 1', 'stunned 1']])

  await gm.send('leaveEncounter', { who: [bo] })
  await next(gm)
  await gm.send('joinEncounter', { who: [bo] })
  expect([state(bo).ap, conditions(bo)]).toEqual([3, ['hindered 1']])
})

describe('going fast', () => {
  async function thugIsUp() {
    const scene = await skirmish({ ada: { side: 'enemy' } })
    return { ...scene, pace: (pace) => scene.gm.send('setPace', { who: scene.bo, pace }) }
  }

  test('takes an untouched turn, and going slow again gives it back', async () => {
    const { gm, pace } = await thugIsUp()
    await gm.send('joinEncounter', { groups: [{ name: 'Thug' }] })
    await pace('fast')
    expect(gm.turn).toBe('Bo')
    await pace('slow')
    expect(gm.turn).toBe('Ada')
  })

  test.each([
    ['spent AP', ({ gm, ada }) => gm.send('spendAp', { who: ada, ap: 1 })],
    ['missed', ({ shoot }) => shoot([1])],
    ['rolled a test', ({ gm, ada }) => gm.send('test', { who: [ada], test: 'Per-10' })],
    ['dealt damage', ({ gm, bo }) => gm.send('damage', { who: [bo], amount: 1, type: 'cut' })],
  ])('waits for a holder who has %s', async (_name, act) => {
    const scene = await thugIsUp()
    await act(scene)
    await scene.pace('fast')
    expect(scene.gm.turn).toBe('Ada')
  })
})
