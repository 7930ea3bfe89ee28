import { expect, test } from 'vitest'
import { defense, edgeScore, health } from '@shared/rules/saga-machine/sheet/scores'
import { newCampaign } from '../fixtures/campaigns'
import { everyone, importFiles, preview } from '../fixtures/files'
import { actor, consequence, item, ODILE, weapon } from '../fixtures/foundry'

async function imported(json) {
  const gm = await newCampaign()
  const { entries } = await importFiles(gm, { 'actor.json': json })
  return { ...everyone(gm)[0], told: entries[0].notes }
}

test('a player character brings her sheet, her belongings and her notes as plain text', async () => {
  const odile = await imported(ODILE)
  expect(odile).toMatchObject({
    side: 'party',
    money: '40 (Poor)',
    experience: '12',
    traits: 'Resistance (fr, tox)',
    notes: 'Owes Brandt a favour & a boat.',
    privateNotes: 'Is not a doctor.',
    told: [],
  })
  expect(odile.gear).toContain('Diving suit (Armor 6, Bulky 2)')
  expect(health(odile)).toBe(3 + 5)
  expect(odile.sheet).toMatchObject({
    armor: { name: 'Vest', armor: 2, ballistic: 4, bulky: 0 },
    resistant: ['fr', 'tox'],
    skills: [
      { name: 'Academics', specialisation: 'Tides', rank: 2, stat: 'int' },
      { name: 'Knots', rank: 1, stat: 'dex' },
    ],
    weapons: [
      { name: 'Flare gun', stat: 'dex', skill: 'Projectiles', damage: 4, damageStat: null, type: 'burn', shots: 2 },
      { name: 'Gaff', damage: 2, damageStat: 'str', type: 'pi', pierce: 1, parry: 1 },
    ],
  })
})

test('her consequences become injuries and conditions, and a named card brings what lasts of it', async () => {
  expect((await imported(ODILE)).state).toMatchObject({
    injuries: [
      { kind: 'wound', value: 2, subject: 'rope burn' },
      { kind: 'grave', value: 3, card: '8♥' },
      { kind: 'grave', value: 1, card: '2♠' },
    ],
    effects: [{ title: 'Twisted Back', until: 'minor' }],
    conditions: [{ kind: 'bleeding', count: 1, type: 'cut' }],
    stress: 3,
    edge: 2,
  })
})

test('a stored score counts only where it is marked as custom', async () => {
  const scores = {
    health: { max: '30', custom: true },
    armor: { value: 5, custom: true },
    defense: { value: 1, custom: false },
    luck: { value: 0, max: 0, custom: true },
  }
  const eel = await imported(actor('Eel', { npc: true, scores }))
  expect([eel.side, health(eel), eel.sheet.armor.armor, defense(eel), edgeScore(eel)]).toEqual(['enemy', 30, 5, 5, 0])
})

test('what cannot be carried over is named, and the rest comes in', async () => {
  const items = [
    weapon('Odd ray', { value: '2d6', type: 'psychic' }),
    item('trait', 'Tough', {}, { effects: [{ name: 'Tough', changes: [{}] }] }),
    consequence('Cursed', 1),
    item('spell', 'Fog'),
  ]
  const { told, sheet, state } = await imported({ ...actor('Hex', { items }), img: 'worlds/rim/hex.png' })
  for (const word of ['Odd ray', 'Tough', 'Cursed', 'Fog', 'portrait']) expect(told.join()).toContain(word)
  expect(sheet.weapons).toEqual([])
  expect(state.effects).toMatchObject([{ title: 'Cursed', traits: [] }])
})

test('importing her again updates her sheet, and keeps her injuries, her side and her new name', async () => {
  const gm = await newCampaign()
  await importFiles(gm, { 'odile.json': ODILE })
  const { id } = gm.named('Odile')
  const injuries = [{ kind: 'fatigue', value: 4 }]
  await gm.send('editCharacter', { who: id, change: { name: 'Captain Odile', side: 'ally', state: { injuries } } })

  const { entries } = await importFiles(gm, { 'odile.json': actor('Odile', { stats: [9, 5, 5, 5, 5, 5, 5, 5] }) })
  expect(entries[0].match.name).toBe('Captain Odile')
  expect(everyone(gm)).toMatchObject([
    { id, name: 'Captain Odile', side: 'ally', privateNotes: 'Is not a doctor.', state: { injuries } },
  ])
  expect(health(gm.character(id))).toBe(14)
})

test('an attack brings its properties and all its effects, and other gear and powers come as items', async () => {
  const effect = (type, more) => ({ type, target: 'target', when: 'success', ...more })
  const action = (system) => [{ name: '', system }]
  const rifle = weapon('Rifle', {
    skill: 'Projectiles',
    value: '7',
    type: 'pi',
    properties: ['Hands 2', 'Auto 10', 'Shots 30', 'Reload 2', 'Range Per x4'],
  })
  rifle.system.actions[0].system.action_effects.push(
    effect('damage', { value: '@str - 3', damage_type: 'burn' }),
    effect('consequence', { name: 'Prone', target: 'self', when: 'failure' }),
    effect('message', { value: 'It is loud.', when: 'always' }),
  )
  const fear = effect('consequence', { name: 'Fear', subject: 'Wren' })
  const blast = effect('damage', { value: '6', damage_type: 'sm' })
  const items = [
    rifle,
    item('action', 'Dread', {
      group: 'Powers',
      stat: 'determination',
      skill: 'Persuasion',
      tn: 'Willpower',
      properties: ['Hands 1'],
      action_effects: [fear],
    }),
    item('action', 'Steel', {
      group: 'Powers',
      stat: 'determination',
      tn: 10,
      action_effects: [effect('consequence', { name: 'Bolstered', target: 'self' })],
    }),
    item('action', 'Dodge', { action_effects: [effect('defense')] }),
    item('item', 'Mine', {
      uses: 2,
      actions: action({ stat: 'dexterity', tn: 'Defense', properties: ['Blast'], action_effects: [blast] }),
    }),
    item('item', 'Flash', {
      quantity: 4,
      actions: action({ action_effects: [effect('consequence', { name: 'Dazzled' })] }),
    }),
    item('item', 'Rations', { uses: '5' }),
    item('item', 'Rope'),
    item('item', 'Frame', { group: 'Armors', equipped: true, uses: 4, properties: 'Armor 4, Powered' }),
  ]
  const { sheet, state, told } = await imported(actor('Wren', { items }))
  expect([told, sheet.armor.powered, sheet.weapons[1].hands]).toEqual([[], true, undefined])
  expect(sheet.weapons).toMatchObject([
    {
      ...{ hands: 2, autoShots: 10, shots: 30, reload: 2, labels: ['Range Per x4'] },
      steps: [
        { amount: { plus: 2 }, type: 'burn', addsMargin: true },
        { condition: 'prone', self: true, when: 'failure' },
        { text: 'It is loud.', when: 'always' },
      ],
    },
    { name: 'Dread', noDamage: true, willpower: true, steps: [{ condition: 'fear', subject: 'Wren' }] },
  ])
  expect(state.items).toMatchObject([
    { name: 'Steel', reusable: true, targets: 'self', rolls: [{ stat: 'det', against: 10 }] },
    { name: 'Mine', uses: 2, targets: 'area', rolls: [{ against: 'defense' }], steps: [{ amount: { plus: 6 } }] },
    { name: 'Flash', uses: 4, steps: [{ effect: { title: 'Dazzled' } }] },
    { name: 'Rations', uses: 5 },
  ])
})

test('damage may be typed with a dash for its minus', async () => {
  const { sheet } = await imported(actor('Eel', { items: [weapon('Bite', { value: '@str–3', type: 'cut' })] }))
  expect(sheet.weapons).toMatchObject([{ damage: -3, damageStat: 'str' }])
})

test('a secret section goes to the private notes, unless it has been revealed', async () => {
  const secret = (text, more = '') => `<section class="secret${more}" id="secret-1"><p>${text}</p></section>`
  const notes = `<p>A pilot.</p>${secret('Is the mole.')}${secret('Owns a cat.', ' revealed')}`
  const items = [item('ambition', 'Go home', { description: `<p>Go home</p>${secret('To burn it.')}` })]
  expect(await imported(actor('Wren', { notes, items, gmnotes: secret('Limps.') }))).toMatchObject({
    notes: 'A pilot.\n\nOwns a cat.\nAmbition: Go home',
    privateNotes: 'Limps.\nIs the mole.\nTo burn it.',
  })
})

test.each([
  [1, 3],
  ['0', 4],
  ['', 0],
  [null, 0],
])('Armor 4 whose uses are %j has %i worn off', async (uses, worn) => {
  const items = [item('item', 'Plate', { group: 'Armors', equipped: true, properties: 'Armor 4', uses })]
  const { sheet, state } = await imported(actor('Wren', { items }))
  expect([sheet.armor.armor, state.wear.armor]).toEqual([4, worn])
})

test('Defeated and Unconscious are read from the statuses of its effects', async () => {
  const stateWith = async (effect) => (await imported({ ...actor('Wren'), effects: [effect] })).state
  expect(await stateWith({ statuses: ['unconscious'] })).toMatchObject({ unconscious: { until: null }, dead: null })
  expect(await stateWith({ statuses: ['defeated'] })).toMatchObject({ dead: { round: null } })
  expect(await stateWith({ statuses: ['defeated'], disabled: true })).toMatchObject({ dead: null })
})

test('an item with one attack keeps its name, an attack option is no weapon, and no modifiers are no loss', async () => {
  const pistol = weapon('Pistol', { value: '5', type: 'pi' })
  const [shot] = pistol.system.actions
  shot.system.modifiers = []
  const option = { ...shot.system, attack_option: true }
  pistol.system.actions.push({ name: 'Aimed', system: option })
  const items = [{ ...pistol, name: 'Dockyard Pistol' }, item('action', 'All-out', option)]
  expect(await imported(actor('Wren', { items }))).toMatchObject({
    sheet: { weapons: [{ name: 'Dockyard Pistol' }] },
    told: [],
  })
})

test('each file that is no character gets its own message, and one that is dropped twice comes in once', async () => {
  const { entries, problems } = await preview(await newCampaign(), {
    'odile.json': ODILE,
    'odile (1).json': ODILE,
    'chest.json': { ...actor('Chest'), type: 'stash' },
    'elf.json': { name: 'Elf', type: 'character', system: { abilities: {} }, _stats: { systemId: 'another' } },
    'half.json': JSON.stringify(ODILE).slice(0, 99),
  })
  expect(entries).toHaveLength(1)
  expect(problems.toSorted()).toEqual([
    expect.stringMatching(/^chest.json: Chest is of Foundry’s type “stash”/),
    expect.stringMatching(/^elf.json: This is not an actor from Saga Machine/),
    expect.stringMatching(/^half.json: This JSON is damaged or cut short/),
  ])
})
