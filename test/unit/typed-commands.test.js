import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findCommand } from '@shared/api/all-commands'
import { runCommand } from '@shared/engine/command'
import { sourceOf } from '@shared/api/page-records'
import { parseAnyCommand } from '@shared/command-bar/parse-any'
import { runPreview } from '@shared/engine/preview'
import { namedAmong, readWanted, spareStarters } from '@shared/roster/wanted'
import { ruleSet } from '@shared/rules/games'
import { newCampaign } from '../fixtures/campaigns'

const PARTY = ['Marek', 'Azure', 'Jörgen', 'Maria Łoś', 'Иван', '<b>x</b>']

/** A fight with the party and three Gangers, and the command bar's ear on it. */
async function table(game) {
  const gm = await newCampaign(game)
  await gm.send('addCharacters', { drafts: PARTY.map((name) => ({ name })) })
  const template = await gm.add('Ganger', { kind: 'template', side: 'enemy' })
  await gm.add('Gang Boss', { side: 'enemy' })
  const who = PARTY.map((name) => gm.named(name).id)
  await gm.send('startEncounter', { who, groups: [{ template, count: 3 }] })

  const rules = ruleSet(game)
  const [grammar, starters, roster] = [await rules.grammar(), await rules.bestiary(), await gm.call('listRoster')]
  const ahead = (act) => runPreview(rules, sourceOf(gm.records), act)
  const read = (typed, selected = []) =>
    parseAnyCommand(typed, { world: ahead(() => {}).world, grammar, roster, starters, selected })
  return {
    gm,
    grammar,
    read,
    labels: (typed, selected) => read(typed, selected).parses.map(({ label }) => label),
    tryOut: ({ name, input }) => ahead((world) => runCommand(world, findCommand(rules, name), input)),
    async typedCommand(typed) {
      const { parses } = read(typed)
      expect(parses, typed).toHaveLength(1)
      await gm.send(parses[0].request.name, parses[0].request.input)
    },
  }
}

const TYPED_COMMANDS = {
  'saga-machine': {
    'marek 11 pi crit': ['11 piercing, critical on Marek'],
    '  MAREK   takes 11pi, crit ': ['11 piercing, critical on Marek'],
    'marek cutting 4': ['4 cutting on Marek'],
    'marek 9 pi pierce 2 bullet': ['9 piercing, Pierce 2, bullet on Marek'],
    'marek 3 burn past armor': ['3 burning, ignoring armor on Marek'],
    'marek 3 burn ignores armor': ['3 burning, ignoring armor on Marek'],
    'gangers 6 burn': ['6 burning on Ganger 1, Ganger 2 and Ganger 3'],
    'enemies 6 burn': ['6 burning on Ganger 1, Ganger 2 and Ganger 3'],
    'ganger 2 6 burn': ['6 burning on Ganger 2'],
    'g2 6 burn': ['6 burning on Ganger 2'],
    'azure, jorgen and ganger 3 2 fat': ['2 fatigue on Azure, Jörgen and Ganger 3'],
    'azure per/awareness-10': ['Per/Awareness-10 for Azure'],
    'azure end 12': ['End-12 for Azure'],
    'azure stealth vs awareness of g1': ['Stealth vs. Awareness for Azure, against Ganger 1'],
    'jorgen dazed': ['Dazed on Jörgen'],
    'jrgn is prone': ['Prone on Jörgen'],
    'los 2 stunned': ['2 Stunned on Maria Łoś'],
    'иван bleeding cut': ['Bleeding (cutting) on Иван'],
    '<b>x</b> fear of Deep Water': ['Fear (Deep Water) on <b>x</b>'],
    'marek 8s': ['8♠ Broken Rib on Marek'],
    'marek draws broken rib': ['8♠ Broken Rib on Marek'],
    'marek flips a card': ['Flip a card for Marek'],
    'mar 5 cut': ['5 cutting on Marek', '5 cutting on Maria Łoś'],
    'ganger 2 burn': [],
    'gangers 2 burn': ['2 burning on Ganger 1, Ganger 2 and Ganger 3'],
    'ganger 7 burn': ['7 burning on Ganger 1', '7 burning on Ganger 2', '7 burning on Ganger 3'],
    'ganger 2 dazed': ['Dazed on Ganger 2'],
    'azure panic 10': ['Panic-10 for Azure'],
    'azure stea 12': ['Stealth-12 for Azure'],
    'marek 5 cut burn': ['5 cutting on Marek', '5 burning on Marek'],
    'ganger 2': [],
    'ganger 12 6 burn': [],
    'nobody 6 burn': [],
  },
  'these-lucky-stars': {
    'marek 9': ['9 physical on Marek'],
    'gangers 6 burn extreme': ['6 burn, extreme on Ganger 1, Ganger 2 and Ganger 3'],
    'ganger 2 4 blunt non-lethal': ['4 physical, blunt, non-lethal on Ganger 2'],
    'azure fort 8': ['FORT check against 8 for Azure'],
    'azure knowledge-10': ['KNO check against 10 for Azure'],
    'azure str 8': ['STR check against 8 for Azure'],
    'azure 2 stress': ['2 Stress on Azure'],
    'jorgen shaken': ['Shaken on Jörgen'],
    'jorgen confused 3 rounds': ['Confused on Jörgen, for 3 rounds'],
    'jorgen restrained left arm': ['Restrained [left arm] on Jörgen'],
    'jorgen not shaken': ['End Shaken for Jörgen'],
    'ganger 2 burn': ['Minor burn on Ganger 2', 'Major burn on Ganger 2'],
    'mar 5': ['5 physical on Marek', '5 physical on Maria Łoś'],
    'ganger 2': [],
  },
}

const IN_ANY_GAME = {
  'add 5 ganger': ['Add 5 × Ganger'],
  'add 2 gangers': ['Add 2 × Ganger'],
  'add boss': ['Add Gang Boss'],
  'add gang': ['Add Gang Boss', 'Add Ganger'],
  'bring in 2 gangers': ['Add 2 × Ganger'],
  'add 2 eel': ['Add 2 × Eel'],
  'add 2 gangers, hidden': ['Add 2 × Ganger, hidden from the players'],
  'add 2 hidden gangers': ['Add 2 × Ganger, hidden from the players'],
  'add 2 gus': ['Add 2 × Gus'],
  'ganger 2 dead': ['Ganger 2 dies'],
  'g2 dies': ['Ganger 2 dies'],
  'kill ganger 2': ['Ganger 2 dies'],
  'kill g1 and g3': ['Ganger 1 and Ganger 3 die'],
  'ganger 2 flees': ['Ganger 2 flees'],
  'gangers have surrendered': ['Ganger 1, Ganger 2 and Ganger 3 surrender'],
  'jorgen not dying': ['End Dying for Jörgen'],
  'add combatants': [],
  'rest 3 days': ['Rest 3 days'],
  'rest a week': ['Rest 7 days'],
  'note the bridge is out': ['Write a note'],
}

describe.each(Object.keys(TYPED_COMMANDS))('%s', (game) => {
  test('typed commands are read as a GM means them, and every reading is offered where there are several', async () => {
    const { labels } = await table(game)
    const wanted = { ...TYPED_COMMANDS[game], ...IN_ANY_GAME }
    expect(Object.fromEntries(Object.keys(wanted).map((typed) => [typed, labels(typed)]))).toEqual(wanted)
  })

  test('a bad number is refused with the reason, and never read as another', async () => {
    const { read } = await table(game)
    for (const amount of ['-3', '−3', '2.5', '1e9', '10000']) {
      expect(read(`marek ${amount} burn`), amount).toEqual({
        parses: [],
        problem: 'Damage must be a whole number from 0 to 9,999.',
      })
    }
    for (const typed of [
      'rest 0 days',
      'rest -1 day',
      'rest 1.5 days',
      'rest 3 hours',
      'add 0 ganger',
      'add -2 ganger',
      'add 501 ganger',
    ]) {
      expect(read(typed), typed).toEqual({ parses: [], problem: expect.stringMatching(/\.$/) })
    }
    expect(read('marek 4 sparkly').problem).toMatch(/^“sparkly” is not a damage type/)
  })

  test('a number in a name is never taken for damage to somebody else', async () => {
    const { gm, labels } = await table(game)
    const marek = [gm.named('Marek').id]
    expect(labels('6 burn', marek)).toEqual([expect.stringMatching(/^6 burn.* on Marek$/)])
    expect(labels('ganger 2', marek)).toEqual([])
    expect(labels('nobody 6 burn', marek)).toEqual([])
    expect(labels('add 5 ganger', marek)).toEqual(['Add 5 × Ganger'])
  })

  test('creatures die, flee and surrender, and stop Dying, by a typed command', async () => {
    const { gm, typedCommand, read, tryOut } = await table(game)
    for (const typed of ['kill ganger 1', 'ganger 2 flees', 'ganger 3 surrenders', 'marek dying', 'marek not dying']) {
      await typedCommand(typed)
    }
    expect(gm.named('Ganger 1').state.dead).toEqual({ round: 1 })
    expect(gm.records.encounter.withdrawn).toEqual({
      [gm.named('Ganger 2').id]: 'fled',
      [gm.named('Ganger 3').id]: 'surrendered',
    })
    expect(gm.named('Marek').state).toMatchObject({ dead: null, conditions: [] })
    expect(tryOut(read('g1 dead').parses[0].request).refusal).toBe('Ganger 1 is dead.')
    expect(tryOut(read('marek not dying').parses[0].request).refusal).toMatch(/^Marek .* Dying/)
  })

  test('what is not understood gets a sentence that helps, whoever is selected', async () => {
    const { gm, read } = await table(game)
    for (const [typed, sentence] of [
      ['jorgen heal', /^Add how much to heal/],
      ['jorgen tickles ganger 2', /^“tickles ganger 2” is not understood. After a name, try “/],
      ['ganger 2 sulks', /^“sulks” is not understood/],
      ['ganger 9 dead', /^Nobody here is called “ganger 9”/],
      ['kill ganger 9', /^Nobody here is called “ganger 9”/],
      ['jorgen attacks', /^Add a name after “attacks”/],
      ['gangers attack zed', /Nobody here is called/],
      ['tickle ganger 2', /^$/],
    ]) {
      for (const selected of [[], [gm.named('Marek').id]]) {
        const { parses, problem, hint } = read(typed, selected)
        expect([parses, problem ?? hint ?? ''], typed).toEqual([[], expect.stringMatching(sentence)])
      }
    }
  })

  test('every example and every condition that the bar offers can be jotted', async () => {
    const { grammar, read, tryOut } = await table(game)
    for (const { words } of [...grammar.examples, ...grammar.terms]) {
      const { parses } = read(`marek ${words}`)
      expect(
        parses.map(({ request }) => tryOut(request).refusal),
        words,
      ).toEqual([null])
    }
  })

  test('creatures come in, and days pass, by a typed command', async () => {
    const { gm, typedCommand, labels } = await table(game)
    await typedCommand('add 2 ganger')
    expect(gm.named('Ganger 5')).toBeDefined()
    await gm.send('endEncounter')
    const { minute } = gm.records.campaign
    await typedCommand('rest 3 days')
    expect(gm.records.campaign.minute).toBe(minute + 3 * 24 * 60)
    expect(labels('add 2 ganger')).toEqual(['Start a fight with 2 × Ganger'])
  })

  test('whatever is typed gives orders that can be tried, a sentence, or nothing', async () => {
    const { read, tryOut } = await table(game)
    const known = Object.keys({ ...TYPED_COMMANDS[game], ...IN_ANY_GAME }).flatMap((typed) => typed.split(' '))
    const word = fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...known, 'constructor', '__proto__', 'all', ',', 'and', '(', '/') },
      fc.integer({ min: -5, max: 20_000 }).map(String),
      fc.string({ unit: 'binary', maxLength: 6 }),
    )
    const opening = fc.constantFrom('marek', 'ganger', 'gangers', 'add', 'rest', '')
    let understood = 0
    fc.assert(
      fc.property(opening, fc.array(word, { maxLength: 4 }), (first, rest) => {
        const { parses, problem } = read([first, ...rest].join(' '))
        if (problem !== null) expect([parses, problem]).toEqual([[], expect.stringMatching(/[.?]$/)])
        for (const { request } of parses) expect(tryOut(request).refusal ?? '.').toMatch(/[.?]$/)
        understood += parses.length
      }),
      { seed: 7, numRuns: 2_000 },
    )
    expect(understood).toBeGreaterThan(50)
  })
})

test('a pace is typed for one or for several, and NPCs have none', async () => {
  const { gm, typedCommand, read, labels, tryOut } = await table('saga-machine')
  const fast = () => PARTY.filter((name) => gm.named(name).state.pace === 'fast')
  const refusal = (typed) => tryOut(read(typed).parses[0].request).refusal

  await typedCommand('azure fast')
  expect(fast()).toEqual(['Azure'])
  expect(gm.records.encounter.turn).toBe(gm.named('Azure').id)
  expect(refusal('azure takes a fast turn')).toBe('Azure is already taking fast turns.')
  expect(refusal('ganger 2 slow')).toMatch(/^Ganger 2 is an NPC/)
  expect(labels('marek and azure go fast')).toEqual(['Marek goes fast'])

  await typedCommand('everyone fast')
  expect(fast()).toEqual(PARTY)
  await gm.call('undo')
  expect(fast()).toEqual(['Azure'])
})

test('in Saga Machine a typed command attacks, ends every count of a condition, and is told what its test lacks', async () => {
  const { gm, typedCommand, read, labels } = await table('saga-machine')
  expect(read('jorgen attacks ganger 2').problem).toMatch(/^Jörgen has no weapon\./)
  const weapons = ['Axe', 'Knife'].map((name) => ({ name, damage: 3, type: 'cut' }))
  await gm.send('editCharacter', { who: gm.named('Jörgen').id, change: { sheet: { weapons } } })
  expect(labels('jorgen attacks ganger 2')).toEqual(weapons.map(({ name }) => `Jörgen attacks Ganger 2 with ${name}`))
  expect(read('jorgen attacks g2 with kn').parses).toMatchObject([
    {
      request: {
        name: 'attack',
        input: { attacker: gm.named('Jörgen').id, weapon: 1, who: [gm.named('Ganger 2').id] },
      },
    },
  ])

  await typedCommand('jorgen stunned')
  expect(labels('jorgen attacks g2 with axe')).toEqual(['Jörgen attacks Ganger 2 with Axe, though Stunned'])

  for (const words of ['2 bleeding cut', 'bleeding burn', 'prone', 'no longer bleeding'])
    await typedCommand(`marek ${words}`)
  expect(gm.named('Marek').state.conditions).toMatchObject([{ kind: 'prone' }])

  expect(read('ganger 2 burn').problem).toBe('Add the amount of damage, as in “6 burn”.')
  for (const words of ['stelth-12', 'dex/stelth 12', 'rolls stelth 12']) {
    expect(read(`azure ${words}`).problem, words).toMatch(/Did you mean Stealth\?$/)
  }
})

test('a starter that is named wins over someone on the roster who only resembles it', async () => {
  const { gm } = await table('saga-machine')
  await gm.add('The Ugly', { kind: 'template' })
  await gm.add('Thug Queen', { side: 'enemy' })
  const roster = await gm.call('listRoster')
  const spares = spareStarters(await ruleSet('saga-machine').bestiary(), roster)
  const named = (typed) => namedAmong(readWanted(typed, roster), roster, spares).map(({ name }) => name)
  expect(['4 thug', '4 thugs', 'thug', '2 mercenaries', '2 gangers', '3'].map(named)).toEqual([
    ['Thug'],
    ['Thug'],
    ['Thug Queen'],
    ['Mercenary'],
    ['Ganger'],
    [],
  ])
})

test('a word for several leaves out the dead and those who have fled', async () => {
  const { gm, typedCommand, labels } = await table('saga-machine')
  await typedCommand('g1 99 pi')
  await gm.send('withdraw', { who: [gm.named('Ganger 2').id], how: 'fled' })
  expect(labels('gangers 6 burn')).toEqual(['6 burning on Ganger 3'])
})

test('a starter creature can be added, with its scores, before the starter bestiary is on the roster', async () => {
  const { gm, typedCommand, labels } = await table('these-lucky-stars')
  expect(labels('add 2 pi')).toEqual(['Add 2 × Hull Pirate', 'Add 2 × Pi'])
  await typedCommand('add 2 pirates')
  expect(gm.named('Hull Pirate 2')).toMatchObject({ side: 'enemy', sheet: { level: 6 }, state: { def: 6, vit: 4 } })
  await typedCommand('add 2 nipper hidden')
  expect(labels('nippers 3')).toEqual(['3 physical on Duct Nipper A and Duct Nipper B'])
  expect(labels('nipper b 3')).toEqual(['3 physical on Duct Nipper B'])
  expect(
    gm.records.encounter.order.map((id) => gm.character(id)).filter(({ concealed, minion }) => concealed && minion),
  ).toHaveLength(2)
})

test('an initial is part of a name, so two who share the rest of it are both offered', async () => {
  const { gm, labels } = await table('saga-machine')
  await gm.send('joinEncounter', { groups: [{ name: 'Doctor K' }, { name: 'Doctor Voss' }] })
  expect(labels('doctor 4 cut')).toEqual(['4 cutting on Doctor K', '4 cutting on Doctor Voss'])
  await gm.send('joinEncounter', { groups: [{ name: 'Guard', count: 2, concealed: true }] })
  expect(labels('guard a 4 cut')).toEqual(['4 cutting on Guard A'])
  expect(labels('guard a dazed')).toEqual(['Dazed on Guard A'])
})

test('a typed command starts a fight without those whom a paused one is holding', async () => {
  const { gm, typedCommand } = await table('these-lucky-stars')
  await gm.send('pauseEncounter')
  await gm.add('Latecomer')
  await typedCommand('add 2 eel')
  expect(gm.records.encounter.order.map((id) => gm.character(id).name).sort()).toEqual(['Eel 1', 'Eel 2', 'Latecomer'])
})

test('two whose names differ only by an accent are both offered', async () => {
  const { gm, labels } = await table('saga-machine')
  await gm.add('Jorgen')
  expect(labels('jorgen dazed')).toEqual(['Dazed on Jörgen', 'Dazed on Jorgen'])
})

test('a vehicle is piloted and repaired, and a machine is given its own cards and wounds, by typing', async () => {
  const saga = await table('saga-machine')
  await saga.gm.add('Rover', { sheet: { body: 'vehicle' }, state: { injuries: [{ kind: 'wound', value: 4 }] } })
  await saga.gm.add('Tin', { sheet: { body: 'machine' } })
  expect(saga.labels('marek drives rover vs 12')).toEqual(['Marek pilots Rover: Vehicles-12'])
  expect(saga.labels('marek repairs rover')).toEqual(['Marek repairs Rover’s Wound 4'])
  expect(saga.labels('tin draws coolant leak')).toEqual(['10♣ Coolant Leak on Tin'])

  const stars = await table('these-lucky-stars')
  await stars.gm.add('Tin', { sheet: { body: 'machine' } })
  await stars.typedCommand('tin major frame crack')
  expect(stars.labels('marek fixes tin')).toEqual(['Marek repairs Tin’s Major frame crack'])
})
