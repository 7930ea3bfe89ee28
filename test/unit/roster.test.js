import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/rules/games'
import { readWanted } from '@shared/roster/wanted'
import { readOldHarm } from '@shared/rules/saga-machine/sheet/typed-injuries'
import { newCampaign } from '../fixtures/campaigns'

const template = (gm, name, draft) => gm.add(name, { kind: 'template', side: 'enemy', ...draft })
const fighters = (gm) => gm.records.encounter.order.map((id) => gm.character(id).name).sort()
const names = (entries) => entries.map(({ name }) => name)
const read = async (gm, id) => (await gm.call('readCharacters', { ids: [id] }))[0]

describe.each(GAMES.map((game) => [game.name, game]))('%s', (_, game) => {
  test('a number is never given twice, even after a restart, and a creature with its own name gets none', async () => {
    const gm = await newCampaign(game.id)
    const ganger = await template(gm, 'Ganger')
    await gm.send('startEncounter', { groups: [{ template: ganger, count: 3 }] })
    await gm.send('leaveEncounter', { who: [gm.named('Ganger 2').id] })
    gm.restart()
    await gm.send('joinEncounter', { groups: [{ template: ganger }] })
    expect(fighters(gm)).toEqual(['Ganger 1', 'Ganger 3', 'Ganger 4'])

    await gm.send('leaveEncounter', { who: [gm.named('Ganger 4').id] })
    await gm.send('joinEncounter', { groups: [{ template: ganger, name: 'Knuckles' }, { name: 'ganger' }, {}] })
    expect(fighters(gm)).toEqual(['Ganger 1', 'Ganger 3', 'Knuckles', 'NPC 1', 'ganger 5'])
  })

  test('the starter bestiary is thirteen different templates that can all fight', async () => {
    const gm = await newCampaign(game.id)
    const { created } = await gm.send('addCharacters', { drafts: await game.bestiary() })
    const roster = await gm.call('listRoster')
    expect(new Set(names(roster)).size).toBe(13)
    expect(roster.every(({ kind, side }) => kind === 'template' && side === 'enemy')).toBe(true)

    await gm.send('startEncounter', { groups: created.map((id) => ({ template: id })) })
    for (let turns = 0; turns < 13; turns++) await gm.send('nextTurn')
    expect(gm.records.encounter.round).toBe(2)
  })
})

describe('copies of a template', () => {
  test('are separate creatures, which editing or deleting the template leaves alone', async () => {
    const gm = await newCampaign()
    const ganger = await template(gm, 'Ganger', { sheet: { armor: { armor: 2 } } })
    await gm.send('startEncounter', { groups: [{ template: ganger, count: 2 }] })
    const second = gm.named('Ganger 2')
    await gm.send('editCharacter', { who: gm.named('Ganger 1').id, change: { state: readOldHarm('Wound 3') } })
    await gm.send('editCharacter', { who: ganger, change: { name: 'Bruiser', sheet: { armor: { armor: 9 } } } })
    await gm.send('deleteCharacter', { who: ganger })
    expect(gm.named('Ganger 2')).toEqual(second)
    expect(gm.named('Ganger 1').sheet.armor.armor).toBe(2)
  })

  test('take numbers after those that allies still wear from an earlier fight', async () => {
    const gm = await newCampaign()
    const groups = [{ template: await template(gm, 'Militia'), count: 2, side: 'ally' }]
    const { created } = await gm.send('startEncounter', { groups })
    await gm.send('endEncounter')
    await gm.send('startEncounter', { who: created, groups })
    expect(fighters(gm)).toEqual(['Militia 1', 'Militia 2', 'Militia 3', 'Militia 4'])
  })

  test('keep their number when the name is as long as a name can be', async () => {
    const gm = await newCampaign()
    await gm.send('startEncounter', { groups: [{ name: 'x'.repeat(200), count: 2 }] })
    expect(fighters(gm)).toEqual([`${'x'.repeat(198)} 1`, `${'x'.repeat(198)} 2`])
  })
})

describe('the roster', () => {
  test('wounds past Health and a card that would knock her down set nothing off when they are written in', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada')
    await gm.send('editCharacter', { who: ada, change: { state: readOldHarm('Grave 25 One-Legged, Fatigue 9') } })
    expect(gm.character(ada).state).toMatchObject({
      injuries: [{ value: 25 }, { value: 9 }],
      effects: [{ card: 'Q♠' }],
      conditions: [],
      unconscious: null,
      dead: null,
    })
    expect(gm.records.campaign.props.discards).toEqual([])
  })

  test('lists the party, NPCs, templates and the archive in that order, without the creatures of a fight', async () => {
    const gm = await newCampaign()
    await gm.add('Aged', { archived: true })
    await template(gm, 'Drone 10')
    await template(gm, 'Drone 9')
    await gm.add('Boss', { side: 'enemy' })
    await gm.add('Zed')
    await gm.send('startEncounter', { groups: [{ name: 'Rat' }, { name: 'Guide', side: 'ally' }] })
    expect(names(await gm.call('listRoster'))).toEqual(['Guide', 'Zed', 'Boss', 'Drone 9', 'Drone 10', 'Aged'])
  })

  test('is searched by name, tag or player, whatever the accents, with names first', async () => {
    const gm = await newCampaign()
    await gm.add('Jörgen', { player: 'Sam' })
    await template(gm, 'Wharf Rat', { tags: ['docks'] })
    await template(gm, 'Docks Foreman')
    const find = async (query) => names(await gm.call('findCharacters', { query }))
    expect(await find('jorg')).toEqual(['Jörgen'])
    expect(await find('sam')).toEqual(['Jörgen'])
    expect(await find('docks')).toEqual(['Docks Foreman', 'Wharf Rat'])
    expect(await find('rat docks')).toEqual(['Wharf Rat'])
    expect(await find('%"')).toEqual([])
  })

  test('a search finds every match, however many', async () => {
    const gm = await newCampaign()
    await gm.send('addCharacters', { drafts: Array.from({ length: 60 }, (_, i) => ({ name: `Guard ${i}` })) })
    expect(await gm.call('findCharacters', { query: 'guard', limit: 100 })).toHaveLength(60)
  })

  test.each([
    ['5 ganger', 'ganger', 5],
    ['5x ganger', 'ganger', 5],
    ['slag hound x3', 'slag hound', 3],
    ['ganger 5', 'ganger', 5],
    ['3', '', 3],
    ['2 xenos', 'xenos', 2],
    ['lynx 2', 'lynx', 2],
    ['unit 7', 'unit 7', 1],
    ['2 unit 7', 'unit 7', 2],
    ['R2', 'R2', 1],
  ])('“%s” asks for “%s” × %i', (typed, name, count) => {
    expect(readWanted(typed, [{ name: 'Unit 7' }])).toEqual({ name, count, hidden: false })
  })

  test.each([
    ['2 writ hunter hidden', 'writ hunter', 2, true],
    ['2 thugs, Hidden', 'thugs', 2, true],
    ['thug x2 (hidden)', 'thug', 2, true],
    ['thug hidden x2', 'thug', 2, true],
    ['2 hidden thugs', 'thugs', 2, true],
    ['hidden thug', 'thug', 1, true],
    ['unit 7 hidden', 'unit 7', 1, true],
    ['2 hidden blade', 'hidden blade', 2, false],
    ['2 hidden blades', 'hidden blades', 2, false],
    ['2 hidden blade hidden', 'hidden blade', 2, true],
    ['The Hidden One', 'The Hidden One', 1, false],
  ])('“%s” asks for “%s” × %i, hidden: %s', (typed, name, count, hidden) => {
    expect(readWanted(typed, [{ name: 'Unit 7' }, { name: 'Hidden Blade' }])).toEqual({ name, count, hidden })
  })

  test('a duplicate is unhurt, and an import will not take it for the original', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada', { origin: 'a file', gear: 'Rope', state: readOldHarm('Wound 3') })
    const { created } = await gm.send('duplicateCharacters', { who: [ada] })
    expect(await read(gm, created[0])).toMatchObject({
      name: 'Ada (copy)',
      gear: 'Rope',
      origin: null,
      state: { injuries: [] },
    })
    const copied = await gm.send('duplicateCharacters', { who: [ada], asTemplates: true })
    expect(await read(gm, copied.created[0])).toMatchObject({ name: 'Ada', kind: 'template', side: 'ally' })
  })

  test('tagging, archiving and deleting several are each one exact undo', async () => {
    const gm = await newCampaign()
    const who = [await gm.add('Ada', { tags: ['Crew'] }), await gm.add('Bo')]
    const before = gm.rows()
    await gm.send('tagCharacters', { who, tags: ['crew', 'act 2'], on: true })
    await gm.send('tagCharacters', { who, tags: ['ACT 2'], on: false })
    expect(who.map((id) => gm.character(id).tags)).toEqual([['Crew'], ['crew']])
    await gm.send('archiveCharacters', { who, archived: true })
    expect(gm.records.characters.size).toBe(0)
    await gm.send('deleteCharacter', { who })
    expect(gm.records.undo).toBe('Delete Ada and Bo')
    for (let steps = 0; steps < 4; steps++) await gm.call('undo')
    expect(gm.rows()).toEqual(before)
  })

  test('a named character who is hidden from the players stays so as she joins, unless the GM says', async () => {
    const gm = await newCampaign()
    const [spy, boss] = [await gm.add('Spy', { concealed: true }), await gm.add('Boss', { concealed: true })]
    await gm.send('startEncounter', { groups: [{ who: spy }, { who: boss, concealed: false }] })
    expect([gm.character(spy).concealed, gm.character(boss).concealed]).toEqual([true, false])
  })

  test.each([
    [{ concealed: true }, 'Hide Ada from the players'],
    [{ side: 'ally' }, 'Move Ada to the allies'],
    [{ side: 'ally', minion: true }, 'Edit Ada'],
  ])('Undo says what %j did', async (change, label) => {
    const gm = await newCampaign()
    await gm.send('editCharacters', { who: [await gm.add('Ada')], change })
    expect(gm.records.undo).toBe(label)
  })

  test('a combatant cannot be turned into a template', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada')
    await gm.send('startEncounter', { who: [ada] })
    await expect(gm.send('editCharacter', { who: ada, change: { kind: 'template' } })).rejects.toThrow(
      'Ada is in a fight',
    )
  })

  test('a portrait is stored once, and is still there when its character comes back', async () => {
    const gm = await newCampaign()
    const base64 = Buffer.from([0xff, 0xd8, 0xff, 1, 2, 3]).toString('base64')
    const portrait = await gm.call('storePortrait', { base64 })
    await gm.add('Ada', { portrait })
    expect(await gm.call('storePortrait', { base64 })).toBe(portrait)
    await gm.call('undo')
    await gm.call('redo')
    expect(await gm.call('readPortrait', { hash: gm.named('Ada').portrait })).toBe(`data:image/jpeg;base64,${base64}`)
    expect(gm.service.campaign.file.ids('SELECT count(*) FROM portraits')).toEqual([1])
    await expect(gm.call('storePortrait', { base64: btoa('<svg/>') })).rejects.toThrow('must be a JPEG')
  })
})
