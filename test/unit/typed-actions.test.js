import { describe, expect, test } from 'vitest'
import { parseAnyCommand } from '@shared/command-bar/parse-any'
import { onlyTargetOf } from '@shared/engine/actions/outlook'
import { namesByKind } from '@shared/engine/fight/creature-names'
import { plain } from '@shared/engine/text/phrase'
import { dangerWords, doingWords, gainWords, lossWords } from '@shared/engine/text/sentences'
import { resultsFirst, summaryOf } from '@shared/journal/summary'
import { corrected, hitOf, struckOut } from '@shared/journal/hits'
import { noteOn } from '@shared/roster/roster-entry'
import { ruleSet } from '@shared/rules/games'
import { COMMON_ACTIONS } from '@shared/rules/saga-machine/actions/common-actions'
import { newCampaign } from '../fixtures/campaigns'

const ITEMS = [
  { name: 'Moss balm', uses: 2, steps: [{ kind: 'heal', amount: { plus: 1 } }] },
  { name: 'Firebomb', targets: 'area', steps: [{ kind: 'damage', amount: { dice: 1 }, type: 'burn' }] },
]

async function table(game, sheet = {}) {
  const gm = await newCampaign(game)
  for (const name of ['Odo', 'Ann']) await gm.add(name, { sheet, state: { items: ITEMS } })
  const grammar = await ruleSet(game).grammar()
  const read = (typed) => parseAnyCommand(typed, { world: gm.world, grammar, roster: [], selected: [] })
  async function enter(typed) {
    const { parses } = read(typed)
    expect(parses, typed).toHaveLength(1)
    await gm.send(parses[0].request.name, parses[0].request.input)
  }
  return { gm, grammar, read, enter }
}

test('Let go and Escape need no name, since the hold is known', async () => {
  const { gm, read, enter } = await table('saga-machine')
  await gm.add('Cy')
  gm.dice.rolls.defense = [1]
  gm.dice.rolls.test = [10]
  await enter('odo grapples ann')
  const targets = (typed) => read(typed).parses.map(({ request }) => request.input.who)
  expect([targets('odo lets go'), targets('ann escapes')]).toEqual([[[gm.named('Ann').id]], [[gm.named('Odo').id]]])
  expect(read('cy lets go').problem).toBe('Cy is holding nobody.')
})

test.each([
  ['saga-machine', 'odo takes cover', 'Odo takes cover'],
  ['saga-machine', 'odo takes heavy cover', 'Odo takes heavy cover'],
  ['these-lucky-stars', 'odo takes full cover', 'Odo takes full cover'],
  ['these-lucky-stars', 'odo takes cover', 'Odo takes cover'],
  ['these-lucky-stars', 'odo steps', 'Odo steps'],
  ['these-lucky-stars', 'odo moves to cover', 'Odo moves to cover'],
])('%s: the summary of “%s” says nothing twice', async (game, typed, summary) => {
  const { gm, enter } = await table(game)
  const before = gm.records.feed.length
  await enter(typed)
  expect(plain(summaryOf(gm.records.feed.slice(before)))).toBe(summary)
})

test.each([
  ['saga-machine', 'odo grapples ann', { test: [10], defense: [1] }, 'Odo grapples Ann'],
  ['saga-machine', 'odo grapples ann', { test: [5], defense: [5] }, 'Odo fails to grapple Ann'],
  ['these-lucky-stars', 'odo trips ann', { attack: [5, 5], defense: [1, 1] }, 'Odo gets past Ann’s defense'],
  ['these-lucky-stars', 'odo trips ann', { attack: [1, 1], defense: [5, 5] }, 'Odo fails to trip Ann'],
])('%s: “%s” on %j is told as a deed, and not as a weapon', async (game, typed, rolls, told) => {
  const { gm, enter } = await table(game)
  Object.assign(gm.dice.rolls, rolls)
  await enter(typed)
  expect(gm.records.feed.map((line) => gm.known(line))).toContain(told)
})

describe('in a Saga Machine fight', () => {
  async function fight() {
    const all = await table('saga-machine')
    const cy = await all.gm.add('Cy').then(() => all.gm.named('Cy').id)
    all.gm.dice.rolls.defense = [1, 1, 1]
    await all.gm.send('startEncounter', { who: all.gm.world.party().map(({ id }) => id) })
    return { ...all, cy }
  }

  test('an Escape has its target while one grappler has the hold', async () => {
    const { gm, enter } = await fight()
    const escape = COMMON_ACTIONS.find(({ name }) => name === 'Escape')
    gm.dice.rolls.test = [10, 10]
    await enter('odo grapples ann')
    expect(onlyTargetOf(gm.world, gm.named('Ann').id, escape)).toBe(gm.named('Odo').id)
    await enter('cy grapples ann')
    expect(onlyTargetOf(gm.world, gm.named('Ann').id, escape)).toBeUndefined()
  })

  test('a change of pace for the party leaves out whoever has acted', async () => {
    const { gm, read, enter } = await fight()
    await gm.send('nextTurn')
    expect(read('party fast').parses[0]).toMatchObject({
      label: 'Ann and Cy go fast',
      explain: expect.stringMatching(/Too late for Odo$/),
    })
    await enter('party fast')
    expect(gm.world.party().map(({ state }) => state.pace)).toEqual(['slow', 'fast', 'fast'])
    await expect(enter('party fast')).rejects.toThrow('Odo has already acted')
  })

  test('the Dying staunch themselves last, and nobody who has surrendered does it', async () => {
    const { gm, enter, cy } = await fight()
    const offer = () => gm.world.rules.treatments(gm.world, gm.named('Ann').id)[0]
    const medics = () => offer().options.map(({ medic }) => gm.world.character(medic).name)
    await enter('ann dying')
    await gm.send('editCharacter', { who: cy, change: { state: { ap: 0 } } })
    expect([medics(), offer().warning]).toEqual([['Odo', 'Cy', 'Ann'], undefined])
    await enter('odo surrenders')
    await gm.send('handTurn', { who: cy })
    expect([medics(), offer().warning]).toEqual([['Cy', 'Ann'], 'Cy has too little AP left.'])
  })

  test('first aid is refused for want of time, and not of wounds', async () => {
    const { read, enter } = await fight()
    await enter('ann 3 cut')
    expect(read('odo first aid on ann').problem).toMatch(/fight/)
    await enter('ann dies')
    expect(read('odo first aid on ann').problem).toBe('Ann is dead.')
  })

  test('a character is Prone, but gains a Fear', async () => {
    const { gm, enter } = await fight()
    for (const typed of ['ann prone', 'ann dying', 'ann not dying', 'ann 2 dazed', 'ann fear']) await enter(typed)
    expect(gm.records.feed.map(({ text }) => plain(text))).toEqual(
      expect.arrayContaining(['Ann is Prone', 'Ann is no longer Dying', 'Ann gains 2 Dazed', 'Ann gains Fear']),
    )
  })
})

test('a crowd is named by its kind', () => {
  const names = ['Thug 1', 'Guard 1', 'Thug 2', 'Guard 2', 'Thug 7', 'Voss']
  expect(namesByKind(names.map((name) => ({ name })))).toEqual(['Thug × 3', 'Guard 1', 'Guard 2', 'Voss'])
})

test('a name is worked into a sentence only where it fits', () => {
  const titles = ['Poisoned', 'In smoke', 'Blessing', 'Speed', 'Heavy cover']
  expect(titles.map((title) => gainWords(title).join(' '))).toEqual([
    'is Poisoned',
    'is in smoke',
    'gains Blessing',
    'gains Speed',
    'takes heavy cover',
  ])
  expect(['On fire', 'Cover', 'Acid'].map(lossWords)).toEqual(['is no longer on fire', 'leaves cover', 'loses Acid'])
  expect(['On fire', 'Acid', 'Scalding'].map(dangerWords)).toEqual([
    'On fire',
    'suffering from Acid',
    'suffering from Scalding',
  ])
  const does = (name) => doingWords(name, { mayFail: false, hasObject: true })
  expect(['Ready', 'Toss', 'Reset DEF', 'Let go'].map(does)).toEqual(['readies', 'tosses', 'resets DEF', 'lets go of'])
})

test('a grenade hits and misses, and the harm that it does to a crowd is told first', async () => {
  const { gm, enter } = await table('saga-machine')
  const items = gm.world.rules.actions.starterItems
  await gm.add('Cy', { sheet: { skills: [{ name: 'Projectiles', stat: 'dex', rank: 1 }] }, state: { items } })
  gm.dice.rolls.defense = [1, 1, 10]
  gm.dice.rolls.test = [1]
  await enter('cy throws grenade at party')
  const { feed } = gm.records
  const lines = feed.filter(({ commandId, quiet }) => commandId === feed.at(-1).commandId && !quiet)
  expect(plain(summaryOf(resultsFirst(lines)))).toMatch(
    /^Cy uses Grenade on .* · Odo takes Wound 7 · Ann takes Wound 7 · .*hits Ann with Grenade · .*misses Cy with Grenade$/,
  )
})

test('a Saga Machine treatment is typed with its medic', async () => {
  const { gm, read, enter } = await table('saga-machine')
  const ann = () => gm.named('Ann').state
  expect(read('odo staunches ann').problem).toBe('Ann has nothing to staunch.')
  await enter('ann 3 cut')
  expect(read('odo first aid on ann').parses.map(({ label }) => label)).toEqual(['First aid by Odo: Ann’s Wound 3'])
  await enter('ann bleeding')
  await enter('odo passes out')
  expect(read('odo staunches ann').problem).toMatch(/^Odo is unconscious/)
  await enter('odo wakes')
  gm.dice.rolls.medicine = [10]
  await enter('odo treats ann')
  expect(ann().conditions).toEqual([])
  expect(read('ann parries').parses[0].request.input).toMatchObject({ reaction: 'parry' })
})

test('a past attack offers only the options that its weapon has', async () => {
  const weapons = ruleSet('saga-machine').actions.readWeapons('Club 9 sm, Pistol 9 pi, SMG 9 pi Auto ammo 30')
  expect(weapons[2].shots).toBe(30)
  const { gm, grammar } = await table('saga-machine', { weapons })
  const [odo, ann] = gm.world.party()
  const options = (weapon) =>
    grammar.hits
      .form({ name: 'attack', input: { attacker: odo.id, weapon, who: [ann.id] }, characters: [odo, ann] }, ann.id)
      .fields.map(({ id }) => id)
  expect([0, 1, 2].map(options)).toEqual([['total'], ['total', 'pointBlank'], ['total', 'pointBlank', 'single']])
})

test('a past fight remembers who died in it', async () => {
  const { gm, enter } = await table('saga-machine')
  await gm.send('startEncounter', { who: gm.world.party().map(({ id }) => id) })
  const { id } = gm.world.encounter
  await enter('ann dies')
  await gm.send('endEncounter')
  const { encounter } = await gm.call('readPastFight', { id, count: 1 })
  expect(encounter.fought.filter(({ dead }) => dead).map(({ name }) => name)).toEqual(['Ann'])
})

describe.each(['saga-machine', 'these-lucky-stars'])('%s', (game) => {
  test('the roster says who is dead', async () => {
    const { gm, enter } = await table(game)
    await enter('ann dies')
    expect((await gm.call('listRoster', {})).map(noteOn)).toEqual(['Dead · Party', 'Party'])
  })

  test('a remedy says so if it would be wasted', async () => {
    const { gm, read } = await table(game, game === 'saga-machine' ? {} : { level: 6 })
    const explain = () => read('odo uses moss balm on ann').parses[0].explain
    expect(explain()).toBe('Would change nothing')
    const state = game === 'saga-machine' ? { injuries: [{ kind: 'wound', value: 2 }] } : { vit: 1 }
    await gm.send('editCharacter', { who: gm.named('Ann').id, change: { state } })
    expect(explain()).toBe('Heals 1')
    expect(read('party heal 5').parses.map(({ label }) => label)).toEqual(['Heal Odo and Ann by 5'])
  })

  test('the journal tells of hazards and actions in sentences', async () => {
    const { gm, enter } = await table(game)
    for (const typed of ['odo on fire', 'odo not on fire', 'odo takes cover', 'odo grapples ann']) await enter(typed)
    expect(gm.records.feed.map(({ text }) => plain(text))).toEqual(
      expect.arrayContaining([
        'Odo is on fire',
        'Odo is no longer on fire',
        'Odo takes cover',
        'Odo tries to grapple Ann',
      ]),
    )
  })

  test('with no name, an item that ends something is offered for whoever has that', async () => {
    const { gm, read, enter } = await table(game)
    const items = [{ name: 'Blanket', steps: [{ kind: 'endEffect', title: 'On fire' }] }]
    await gm.send('editCharacter', { who: gm.named('Odo').id, change: { state: { items } } })
    await enter('ann on fire')
    expect(read('odo blanket').parses.map(({ label }) => label)).toEqual(['Odo uses Blanket on Ann'])
    await enter('odo on fire')
    expect(read('odo blanket').parses.map(({ label }) => label)).toEqual(['Odo uses Blanket'])
  })

  test('hazards, dice, healing, items and actions are read by name', async () => {
    const { read } = await table(game)
    for (const [typed, label] of [
      ['odo on fire', /^On fire.*: Odo$/],
      ['party is starving', /^Starving.*: Odo and Ann$/],
      ['odo falls 16', /^Fall, 16 \w+: Odo$/],
      ['odo takes 2d6 + 1 burn', /^2d6\+1 burn\w* damage on Odo$/],
      ['party gets 5 xp', /^5 experience each for Odo and Ann$/],
      ['odo moss', /^Odo uses Moss balm$/],
      ['odo uses a moss balm on ann', /^Odo uses Moss balm on Ann$/],
      ['odo throws firebomb at party', /^Odo uses Firebomb on Odo and Ann$/],
      ['odo grapples ann', /^Odo: Grapple on Ann$/],
      ['odo stands up', /^Odo:? stand/i],
    ]) {
      expect(
        read(typed).parses.map((parse) => parse.label),
        typed,
      ).toEqual([expect.stringMatching(label)])
    }
  })

  test('a slip gets its reason', async () => {
    const { read } = await table(game)
    for (const [typed, sentence] of [
      ['odo heal 20', /^Odo has nothing that this could heal/],
      ['odo -5 xp', /^Experience must be a whole number/],
      ['odo heal -3', /whole number from 1/],
      ['odo falls 2.5', /whole number from 1/],
      ['odo 99d6 burn', /number of dice/],
      ['odo 2d6 glitter', /not a damage type/],
      ['odo not on fire', /^Odo has no On fire to end/],
      ['odo uses rope', /carries nothing called “rope”/],
      ['odo firebomb', /^Add a name after/],
      ['odo uses moss on zed', /^Nobody here is called “zed”/],
    ]) {
      expect(read(typed), typed).toMatchObject({ parses: [], problem: expect.stringMatching(sentence) })
    }
  })

  test('an effect is ended by its name, for those who have it', async () => {
    const { gm, enter } = await table(game)
    await enter('odo on fire')
    await enter('party no longer on fire')
    expect([gm.records.undo, gm.named('Odo').state.effects]).toEqual(['End On fire for Odo', []])
  })

  test('the unconscious use nothing', async () => {
    const { gm, enter } = await table(game)
    const state = game === 'saga-machine' ? { unconscious: {} } : { vit: 0 }
    await gm.send('editCharacter', { who: gm.named('Odo').id, change: { state } })
    await expect(enter('odo moss')).rejects.toThrow('Odo is unconscious.')
  })
})

test('dice of damage can be changed afterwards, and a blast keeps its roll when its first target is struck out', async () => {
  const { gm, grammar, enter } = await table('saga-machine')
  const wounds = () => ['Odo', 'Ann'].map((name) => gm.named(name).state.injuries.map(({ value }) => value))
  async function hitOn(name) {
    const { id } = gm.named(name)
    const line = gm.records.feed.findLast(({ hit, who }) => hit && who.includes(id))
    return hitOf(grammar.hits, await gm.call('readCommand', { line: line.id, who: [id] }), line)
  }
  const amend = (change) => gm.call('amend', { ...change, revision: gm.records.revision })

  gm.dice.load({ amount: [1, 3] })
  await enter('party 2d6 burn')
  expect(wounds()).toEqual([[4], [4]])
  await amend(struckOut(await hitOn('Odo')))
  expect(wounds()).toEqual([[], [4]])
  const hit = await hitOn('Ann')
  await amend(corrected(grammar.hits, hit, { target: hit.target, armor: 0, changed: { plus: 2 } }))
  expect(wounds()).toEqual([[], [2]])
})
