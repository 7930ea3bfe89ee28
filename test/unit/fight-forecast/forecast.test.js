import { describe, expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { MOST_ROUNDS } from '@shared/fight-forecast/fight'
import { seedsOf, storyOf } from '@shared/fight-forecast/forecast'
import { howMany, MOST_TRIED } from '@shared/fight-forecast/how-many'
import { Run } from '@shared/fight-forecast/run'
import { chanceWords, daysWords, storyWords, unarmedWords, verdictOf } from '@shared/fight-forecast/words'
import { fieldIn, figuresFor, finished, forecastOf, starters } from '../../fixtures/fight-forecast'
import { demoOf, partyOf, SAGA, STARS } from './table'

const journalOf = (field, seed = 0) => storyOf(field, seed).lines.map(({ text }) => plain(text))
const targetsOf = (attacker, journal) =>
  journal.flatMap((line) => new RegExp(`^${attacker}.* (?:hits|misses) (.+?) with`).exec(line)?.[1] ?? [])

test('the forecast names whoever has no weapon', async () => {
  const gm = await demoOf(SAGA)
  await gm.add('Bram')
  const field = await fieldIn(gm.world, [await starters(gm.world.rules, 'Thug', 1)])
  expect(unarmedWords(forecastOf(field, 5))).toBe('Bram has no weapon, and never attacks.')
})

test('a hold ends in the forecast when the grappler falls', async () => {
  const gm = await demoOf(SAGA, true)
  const [held] = gm.world.party()
  const holder = gm.world.encounter.order.find((id) => gm.world.character(id).side === 'enemy')
  const action = { name: 'Seize', ap: 0, steps: [{ kind: 'condition', condition: 'hindered', subject: 'grappled' }] }
  await gm.send('takeAction', { actor: holder, action, who: [held.id] })
  expect(gm.world.character(holder).state.holding).toEqual([held.id])

  const field = await fieldIn(gm.world)
  const heldByTheFallen = new Set()
  for (const seed of seedsOf().slice(0, 20)) {
    new Run(field, seed).play((world) => {
      if (!world.encounter || field.tactics.canFight(world.character(holder)) || world.character(held.id).state.dead)
        return
      heldByTheFallen.add(world.character(held.id).state.conditions.some(({ subject }) => subject === 'grappled'))
    })
  }
  expect([...heldByTheFallen]).toEqual([false])
})

describe.each([
  [SAGA, 'Thug', 'Pale Dredger'],
  [STARS, 'Dock Tough', 'Wreck Mother'],
])('in %s', (rules, thug, horror) => {
  async function against(name, count, orders, more) {
    const gm = await demoOf(rules)
    return fieldIn(gm.world, [await starters(gm.world.rules, name, count, more)], orders)
  }

  test('the same fight gives the same figures, and leaves the campaign as it was', async () => {
    const gm = await demoOf(rules, true)
    const before = gm.rows()
    const field = await fieldIn(gm.world)
    const records = JSON.stringify(field.fight)
    expect(forecastOf(field, 100)).toEqual(forecastOf(await fieldIn(gm.world), 100))
    expect(JSON.stringify(field.fight)).toBe(records)
    expect(gm.rows()).toEqual(before)
  })

  test('one thug is easy, and twelve horrors are a massacre', async () => {
    const easy = forecastOf(await against(thug, 1), 200)
    expect(easy).toMatchObject({ win: 1, anyDeath: 0, wipe: 0 })
    expect(verdictOf(easy).word).toBe('Easy')
    const hopeless = forecastOf(await against(horror, 12), 200)
    expect(hopeless).toMatchObject({ win: 0, loss: 1, anyDrop: 1 })
    expect(verdictOf(hopeless).word).toBe('A massacre')
  })

  test('every starter creature can be fought to an end', async () => {
    const gm = await demoOf(rules)
    for (const { name } of await gm.world.rules.bestiary()) {
      const { win, loss, cutOff, wipe, anyDeath, anyDrop } = forecastOf(
        await fieldIn(gm.world, [await starters(gm.world.rules, name, 3)]),
        40,
      )
      expect(win + loss + cutOff, name).toBeCloseTo(1)
      expect([wipe <= anyDeath, anyDeath <= anyDrop, cutOff < 0.1], name).toEqual([true, true, true])
    }
  })

  test('a running fight is played on from where it stands', async () => {
    const gm = await demoOf(rules, true)
    const foes = [...gm.records.characters.values()].filter(({ side }) => side === 'enemy')
    const whole = forecastOf(await fieldIn(gm.world), 200)
    await gm.send('withdraw', { who: foes.slice(1).map(({ id }) => id), how: 'surrendered' })
    const field = await fieldIn(gm.world)
    expect(forecastOf(field, 200).anyDrop).toBeLessThan(whole.anyDrop)
    expect(new Set(gm.world.party().flatMap(({ name }) => targetsOf(name, journalOf(field))))).toEqual(
      new Set([foes[0].name]),
    )
  })

  test('reinforcements come in the round that is given, even if the first wave is down', async () => {
    const gm = await demoOf(rules)
    const line = (count, more) => starters(gm.world.rules, thug, count, more)
    const field = await fieldIn(gm.world, [await line(1), await line(2, { reinforcement: true })], {
      arrivals: { 2: 6 },
    })
    const journal = journalOf(field)
    const joined = journal.indexOf(`${thug} 2 and ${thug} 3 join the fight`)
    expect(journal.slice(0, joined).findLast((text) => text.startsWith('Round'))).toBe('Round 6 begins')
  })

  test('an enemy that breaks runs, which is a win and a safer one', async () => {
    const fleeing = await against(thug, 8, { breaks: 'first' })
    expect(journalOf(fleeing).filter((line) => line.endsWith(' flees')).length).toBeGreaterThan(3)
    const [broken, stubborn] = [forecastOf(fleeing, 200), forecastOf(await against(thug, 8), 200)]
    expect(broken.win).toBe(1)
    expect(broken.anyDrop).toBeLessThan(stubborn.anyDrop)
  })

  test('an enemy that spreads attacks everyone in turn, and one that focuses keeps to one', async () => {
    const first = async (enemy) => targetsOf(thug, journalOf(await against(thug, 9, { enemy })))
    expect(new Set((await first('spread')).slice(0, 4)).size).toBe(4)
    expect(new Set((await first('focus')).slice(0, 2)).size).toBe(1)
  })

  test('How many? gives the last count whose own forecast is within the risk', async () => {
    const { most, orMore } = finished(howMany(await against(thug, 1), 1, 0.25))
    expect(orMore).toBe(false)
    expect(forecastOf(await against(thug, most), 400).anyDeath).toBeLessThan(0.3)
    expect(forecastOf(await against(thug, most + 1), 400).anyDeath).toBeGreaterThan(0.2)
    expect(finished(howMany(await against(horror, 1), 1, 0.01)).most).toBe(0)
  })

  test('the bad run is worse than the typical one', async () => {
    const field = await against(thug, 9)
    const { examples } = forecastOf(field, 200)
    const deaths = (seed) => storyOf(field, seed).fates.filter(({ died }) => died).length
    expect(deaths(examples.bad)).toBeGreaterThan(deaths(examples.typical))
  })
})

const SWORD = { name: 'Sword', damage: 500, type: 'cut' }
const FENCER = { stats: { str: 99 }, weapons: [SWORD] }
const DUMMY = { name: 'Dummy', minion: true }

test('however many workers share the runs, the figures are the same', async () => {
  const shared = [2, 0, 1].flatMap((share) => seedsOf(share, 3))
  expect(shared.toSorted((a, b) => a - b)).toEqual(seedsOf())
  const field = await fieldIn((await demoOf(SAGA, true)).world)
  expect(
    figuresFor(
      field,
      shared.filter((seed) => seed < 100),
    ),
  ).toEqual(forecastOf(field, 100))
})

test('a fight that cannot end is cut off, and is neither won nor lost', async () => {
  const gm = await partyOf(SAGA, { name: 'Ada' })
  const forecast = forecastOf(await fieldIn(gm.world, [DUMMY]), 20)
  expect(forecast).toMatchObject({ win: 0, loss: 0, cutOff: 1, anyDeath: 0, rounds: { median: MOST_ROUNDS } })
  expect(verdictOf(forecast).word).toBe('A stalemate')
})

test('the weapon that gets through is the one that is used', async () => {
  const weapons = [
    { ...SWORD, type: 'tox' },
    { ...SWORD, name: 'Pin', damage: 1 },
  ]
  const gm = await partyOf(SAGA, { name: 'Ada', sheet: { stats: { str: 20 }, weapons } })
  const journal = journalOf(await fieldIn(gm.world, [{ ...DUMMY, sheet: { immune: ['tox'] } }]))
  expect(journal.filter((line) => line.startsWith('Ada'))).toSatisfy(
    (lines) => lines.length && lines.every((line) => line.endsWith('with Pin')),
  )
})

test('a turn goes on clearing Stunned and standing before any attack', async () => {
  const conditions = [{ kind: 'stunned' }, { kind: 'prone' }]
  const gm = await partyOf(SAGA, { name: 'Ada', sheet: FENCER, state: { conditions } })
  const journal = journalOf(await fieldIn(gm.world, [DUMMY]))
  const place = (words) => journal.findIndex((line) => words.test(line))
  const order = [/Stunned/, /Prone/, /hits Dummy/].map(place)
  expect(order).toEqual(order.toSorted((a, b) => a - b))
  expect(order[0]).toBeGreaterThan(0)
  expect(journal).not.toContain('Round 2 begins')
})

test('an empty gun is reloaded, and a Dying friend is given what is carried', async () => {
  const gun = { ...SWORD, name: 'Gun', stat: 'str', shots: 1 }
  const tonic = { name: 'Tonic', steps: [{ kind: 'clear', condition: 'dying' }] }
  const gm = await partyOf(
    SAGA,
    { name: 'Ada', sheet: { ...FENCER, weapons: [gun] }, state: { items: [tonic] } },
    { name: 'Bo', sheet: { stats: { end: 0, int: 0 } }, state: { edge: 0 } },
  )
  await gm.send('startEncounter', { who: gm.world.party().map(({ id }) => id), groups: [{ ...DUMMY, count: 2 }] })
  await gm.send('addCondition', { who: [gm.named('Bo').id], kind: 'dying' })
  expect(journalOf(await fieldIn(gm.world)).filter((line) => line.startsWith('Ada'))).toEqual([
    'Ada uses Tonic on Bo',
    expect.stringMatching(/hits Dummy . with Gun/),
    'Ada reloads Gun',
    expect.stringMatching(/hits Dummy . with Gun/),
  ])
})

test('in These Lucky Stars a turn goes on standing and reloading, and a healing item wakes a friend', async () => {
  const weapons = [{ name: 'Gun', atk: 99, damage: 500, ammo: 4, properties: ['single shot'] }]
  const items = [{ name: 'Shot', ap: 1, steps: [{ kind: 'heal', amount: { plus: 1 } }] }]
  const gm = await partyOf(
    STARS,
    { name: 'Ada', sheet: { weapons, armor: { def: 99 } }, state: { items, conditions: [{ kind: 'prone' }] } },
    { name: 'Bo', sheet: { armor: { def: 99 }, modifiers: { ap: -4 } }, state: { vit: 0 } },
  )
  const deeds = journalOf(await fieldIn(gm.world, [{ ...DUMMY, count: 2 }])).filter((line) =>
    /^Ada( stands| hits| reloads| uses)/.test(line),
  )
  expect(deeds).toEqual([
    'Ada stands',
    expect.stringMatching(/hits Dummy . with Gun/),
    'Ada uses Shot on Bo',
    'Ada reloads Gun',
    expect.stringMatching(/hits Dummy . with Gun/),
  ])
})

test('recovery counts the wounds that the party brought, and an old impairment is not a new one', async () => {
  const state = { injuries: [{ kind: 'wound', value: 7, treated: true }] }
  const gm = await partyOf(SAGA, { name: 'Ada', sheet: FENCER, state })
  // Safe rest takes 2 a day.
  expect(forecastOf(await fieldIn(gm.world, [DUMMY]), 30).days).toEqual({ low: 4, median: 4, high: 4, runs: 2 })

  const demo = await demoOf(SAGA)
  const { party } = forecastOf(await fieldIn(demo.world, [DUMMY]), 30)
  expect(party.find(({ name }) => name === 'Kestrel').impairment).toBe(0)
})

test('recovery counts the fight’s injuries, and not a hunger that would never end', async () => {
  const hunger = { every: 24 * 60, steps: [{ kind: 'damage', amount: { plus: 2 }, type: 'fat' }] }
  const state = {
    injuries: [{ kind: 'wound', value: 4, treated: true }],
    effects: [{ title: 'Starving', until: 'removed', timing: hunger }],
  }
  const gm = await partyOf(SAGA, { name: 'Ada', sheet: FENCER, state })
  expect(forecastOf(await fieldIn(gm.world, [DUMMY]), 30).days.median).toBe(2)
})

test('a creature that can harm nobody is searched only so far', async () => {
  const gm = await partyOf(SAGA, { name: 'Ada', sheet: { ...FENCER, apAdjustment: 10 } })
  expect(finished(howMany(await fieldIn(gm.world, [DUMMY]), 1, 0.5))).toEqual({ most: MOST_TRIED, orMore: true })
})

test('a fight with no enemy, no party or too many in it is refused', async () => {
  const gm = await partyOf(SAGA, { name: 'Ada' })
  await expect(fieldIn(gm.world, [{ ...DUMMY, side: 'neutral' }])).rejects.toThrow('This fight has no enemy in it.')
  await expect(fieldIn(gm.world, [{ ...DUMMY, count: 500 }])).rejects.toThrow('at most 500 combatants')
  await expect(fieldIn((await partyOf(SAGA)).world, [DUMMY])).rejects.toThrow('No living party member')
})

test.each([
  [0, 2_000, 'under 0.1%'],
  [1, 2_000, 'over 99.9%'],
  [0, 100, 'under 2%'],
  [0.001, 2_000, '0.1%'],
  [0.006, 2_000, 'under 1%'],
  [0.0235, 2_000, '2%'],
  [0.1065, 2_000, '11%'],
  [0.4705, 2_000, '48%'],
  [0.47, 100, '45%'],
])('a chance of %f in %i runs reads “%s”', (chance, runs, words) => {
  expect(chanceWords(chance, runs)).toBe(words)
})

test('recovery that may never come says so', () => {
  expect(daysWords({ low: 2, median: 9, high: null })).toEqual({ usual: '9 days', range: '2 to never' })
  expect(daysWords({ low: null, median: null, high: null }).usual).toBe('Not without help')
})

test('a run is summed up by who died, dropped and was impaired', () => {
  const fates = [{ died: true, dropped: true }, { dropped: true, impaired: true }, { dropped: true }]
  expect(storyWords({ ending: 'won', rounds: 4, fates }, [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }])).toBe(
    'Won in 4 rounds. Ada dies. Bo and Cy drop. Bo is impaired.',
  )
})
