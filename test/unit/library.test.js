import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { triageList } from '@shared/api/triage-list'
import { entryName } from '@shared/engine/actions/library'
import { ruleSet } from '@shared/rules/games'
import { newCampaign } from '../fixtures/campaigns'

const heals = (plus) => ({ kind: 'heal', amount: { plus } })
const item = (name, more) => ({ kind: 'item', value: { name, steps: [heals(1)], ...more } })
const names = (gm) => gm.records.library?.entries.map(entryName) ?? []

describe.each([
  ['saga-machine', 'Baton 4 sm', { state: { injuries: [{ kind: 'wound', value: 3 }] } }],
  ['these-lucky-stars', 'Club', { sheet: { modifiers: { vit: 4 } }, state: { vit: 1 } }],
])('%s', (rules, weaponLine, hurt) => {
  test('an effect is given and kept in one undo step, and outlasts a restart', async () => {
    const gm = await newCampaign(rules)
    const who = [await gm.add('Ada')]
    await gm.send('addEffect', { who, effect: { title: 'Hexed', timing: { minutesLeft: 30, elapsed: 9 } }, keep: true })
    gm.restart()
    expect(gm.records.library.entries.map(({ value }) => value.timing)).toEqual([{ minutesLeft: 30, steps: [] }])
    await gm.call('undo')
    expect([names(gm), gm.character(who[0]).state.effects]).toEqual([[], []])
  })

  test('an entry can be renamed and removed, but never overwrites another unasked', async () => {
    const gm = await newCampaign(rules)
    for (const name of ['Salve', 'Balm']) await gm.send('saveInLibrary', { entry: item(name) })
    const clash = 'The library already has an item called “balm”.'
    await expect(gm.send('saveInLibrary', { entry: item('balm') })).rejects.toThrow(clash)
    await expect(gm.send('saveInLibrary', { entry: item('balm'), replaces: 'Salve' })).rejects.toThrow(clash)
    await gm.send('saveInLibrary', { entry: item('Ointment'), replaces: 'Salve' })
    expect(names(gm)).toEqual(['Balm', 'Ointment'])
    await gm.send('removeFromLibrary', { kind: 'item', name: 'Balm' })
    expect([names(gm), gm.records.undo]).toEqual([['Ointment'], 'Remove Balm from the library'])
  })

  test('another campaign’s file and its JSON bring the same, and what the GM wrote stays', async () => {
    const theirs = await newCampaign(rules)
    const [weapon] = ruleSet(rules).actions.readWeapons(weaponLine)
    for (const entry of [item('Balm', { uses: 9 }), item('Salve'), { kind: 'weapon', value: weapon }]) {
      await theirs.send('saveInLibrary', { entry })
    }
    await theirs.call('exportData', { format: 'json' })
    const gm = await newCampaign(rules)
    await gm.send('saveInLibrary', { entry: item('balm', { uses: 2 }) })
    const read = (bytes) => gm.call('readLibrary', { base64: Buffer.from(bytes).toString('base64') })
    const { entries } = await read(theirs.saved[0].bytes)
    expect(await read(fs.readFileSync(theirs.service.campaign.file.path))).toEqual({ entries, problems: [] })

    await gm.send('importLibrary', { entries })
    expect(names(gm)).toEqual(['balm', weapon.name, 'Salve'])
    expect(gm.records.library.entries[0].value.uses).toBe(2)
    await expect(gm.send('importLibrary', { entries })).rejects.toThrow('has all of those names already')

    const json = JSON.parse(theirs.saved[0].bytes)
    json.library[0].value.steps = [{ kind: 'clear', condition: 'petrified' }]
    expect(await read(JSON.stringify(json))).toMatchObject({
      entries: { length: 2 },
      problems: ['Balm is left out. This game has no condition called “petrified”.'],
    })
    await expect(read('Name,Str')).rejects.toThrow('neither a Tourniquet campaign nor its JSON export')
    await expect(read(JSON.stringify({ ...json, campaign: { ...json.campaign, rules: 'chess' } }))).rejects.toThrow(
      'another game',
    )
  })

  test('triage offers the items that would help, and “Treat everyone once” spends none', async () => {
    const gm = await newCampaign(rules)
    const items = [
      item('Balm').value,
      item('Empty', { uses: 0 }).value,
      { name: 'Rope' },
      item('Pill', { targets: 'self' }).value,
    ]
    const bo = await gm.add('Bo', { state: { items } })
    const ada = await gm.add('Ada', hurt)
    const offered = () => triageList(gm.world).filter(({ action }) => action === 'Use')
    expect(offered()).toMatchObject([{ patient: ada, need: ['Balm'], elective: true, options: [{ medic: bo }] }])
    const { name, input } = offered()[0].options[0].request
    await gm.send(name, input)
    expect([gm.character(bo).state.items[0].uses, offered()]).toEqual([0, []])
  })
})
