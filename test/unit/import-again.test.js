import fs from 'node:fs'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { health } from '@shared/rules/saga-machine/sheet/scores'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, preview } from '../fixtures/files'
import { actor, item, ODILE, weapon } from '../fixtures/foundry'
import { MARISOL } from '../fixtures/official-sheet'

const edit = (gm, { id }, change) => gm.send('editCharacter', { who: id, change })
const matchOf = async (gm, files) => (await preview(gm, files)).entries[0].match
const names = (list) => list.map(({ name }) => name)

async function withFirst(files) {
  const gm = await newCampaign()
  await importFiles(gm, files)
  return [gm, everyone(gm)[0]]
}

/** Accepts the preview, if it offers anything. */
const accept = (gm, files) =>
  importFiles(gm, files).catch(({ message }) => expect(message).toMatch(/nothing to import/))

/** The exported roster, with its rows changed by `change`. */
async function editedExport(gm, change) {
  const { data } = Papa.parse((await exported(gm, 'csv')).trim(), { header: true })
  change(data)
  return { 'roster.csv': Papa.unparse(data) }
}

const wren = (str, items = [], more = {}) => ({
  'wren.json': actor('Wren', { stats: [str, 5, 5, 5, 5, 5, 5, 5], items, ...more }),
})
const [gaff, knife, oar] = ['Gaff', 'Knife', 'Oar'].map((name) => weapon(name, { value: '3', type: 'pi' }))

async function addToWren(gm) {
  const [found] = everyone(gm)
  const weapons = [...found.sheet.weapons, { name: 'Relic', damage: 9, type: 'burn' }]
  await edit(gm, found, { privateNotes: 'The mole.', sheet: { weapons, immune: ['tox'], overrides: { health: 30 } } })
}
const GM_ADDED = { privateNotes: 'The mole.', sheet: { immune: ['tox'], overrides: { health: 30 } } }

describe('merging', () => {
  test('an update takes what the file changed, and keeps all that the GM added', async () => {
    const [gm] = await withFirst(wren(4, [gaff, knife], { gmnotes: 'Limps.' }))
    await addToWren(gm)
    const { entries } = await importFiles(gm, wren(6, [gaff, oar], { gmnotes: 'Limps.' }))
    expect(entries[0].match.conflicts).toEqual([])
    expect(everyone(gm)).toMatchObject([GM_ADDED])
    const [{ sheet }] = everyone(gm)
    expect([sheet.stats.str, ...names(sheet.weapons)]).toEqual([6, 'Gaff', 'Relic', 'Oar'])
  })

  test('where both changed a field, both values are shown and the GM’s stays unless told otherwise', async () => {
    const [gm, first] = await withFirst(wren(4, [gaff]))
    const weapons = [{ ...first.sheet.weapons[0], damage: 8 }]
    await edit(gm, first, { notes: 'Mine.', sheet: { stats: { ...first.sheet.stats, str: 9 }, weapons } })
    const file = wren(6, [], { notes: 'Theirs.' })
    const { conflicts } = await matchOf(gm, file)
    expect(conflicts).toMatchObject([
      { field: 'Notes', mine: 'Mine.', theirs: 'Theirs.' },
      { field: 'Str', mine: '9', theirs: '6' },
      { field: 'Weapons', mine: 'Gaff 8 pi', theirs: 'Removed' },
    ])
    await importFiles(gm, file, { taken: [[conflicts[1].key]] })
    expect(everyone(gm)).toMatchObject([{ notes: 'Mine.', sheet: { stats: { str: 6 }, weapons } }])
    expect(await matchOf(gm, file)).toMatchObject({ changes: [], conflicts: [] })
  })

  test('a character from format 1, of whom there is no record, loses nothing', async () => {
    const gm = await newCampaign()
    await gm.add('Captain Wren', { origin: 'foundry:rim:Wren' })
    await addToWren(gm)
    const file = { file: { ...wren(6, [oar], { gmnotes: 'Limps.' })['wren.json'], _id: 'x1' } }
    const { entries } = await importFiles(gm, file)
    expect(entries[0].match.conflicts.map(({ field }) => field)).toEqual(['Private notes', 'Str'])
    expect(everyone(gm)).toMatchObject([GM_ADDED])
    expect(names(everyone(gm)[0].sheet.weapons)).toEqual(['Relic', 'Oar'])
  })

  test('what was brought stays out of the character, and goes with Undo or with the character', async () => {
    const [gm, { id }] = await withFirst(wren(4))
    const before = gm.rows()
    await importFiles(gm, wren(6, [item('skill', 'Knots')]))
    await gm.call('undo')
    expect(gm.rows()).toEqual(before)
    const typed = await gm.add('Typed')
    expect(Object.keys(gm.character(id))).toEqual(Object.keys(gm.character(typed)))
    await gm.send('deleteCharacter', { who: id })
    expect(gm.rows().imports).toEqual([])
  })

  test('an update brings back an archived character, and an unchanged file only offers to', async () => {
    const [gm, { id }] = await withFirst(wren(4))
    await gm.send('archiveCharacters', { who: [id], archived: true })
    expect(await matchOf(gm, wren(4))).toMatchObject({ restored: true, changes: [] })
    await importFiles(gm, wren(6))
    expect(everyone(gm)).toMatchObject([{ archived: false }])
  })
})

describe('our own CSV', () => {
  async function withIda() {
    const gm = await newCampaign()
    return [gm, gm.character(await gm.add('Ida', { notes: 'Old.', sheet: { stats: { str: 6 } } }))]
  }

  test('with Str raised and imported twice, Health follows', async () => {
    const [gm] = await withIda()
    const file = await editedExport(gm, ([row]) => (row.Str = 8))
    await importFiles(gm, file)
    await importFiles(gm, file, { choices: ['update'] })
    expect(everyone(gm).map(health)).toEqual([8 + 5])
  })

  test('keeps what was changed in the app since it was exported', async () => {
    const [gm, ida] = await withIda()
    const file = await editedExport(gm, ([row]) => Object.assign(row, { Dex: 7, Notes: 'Theirs.' }))
    await edit(gm, ida, { name: 'Dr Ida', notes: 'Mine.', sheet: { stats: { str: 3 } } })
    const { entries } = await importFiles(gm, file)
    expect(entries[0].match.conflicts).toMatchObject([{ field: 'Notes' }])
    expect(everyone(gm)).toMatchObject([{ name: 'Dr Ida', notes: 'Mine.', sheet: { stats: { str: 3, dex: 7 } } }])
    expect(everyone(gm).map(health)).toEqual([3 + 5])
  })

  test('a row that was copied and renamed is someone new', async () => {
    const [gm, ida] = await withIda()
    await importFiles(gm, await editedExport(gm, (rows) => (rows[0] = { ...rows[0], Name: 'Jon', Str: 2 })))
    expect(everyone(gm)).toMatchObject([ida, { name: 'Jon' }])
  })
})

describe('who a file is about', () => {
  const winter = { 'winter.csv': 'Name,Str\nGuard,6' }
  test.each([
    ['another file, after being renamed into the party', { name: 'Tom', side: 'party' }, 'spring.csv', null],
    ['another file, after joining the party', { side: 'party' }, 'spring.csv', 'is in the party'],
    [
      'a file of the same name, after joining the party',
      { name: 'Tom', side: 'party' },
      'winter.csv',
      'is in the party',
    ],
    ['another file', {}, 'spring.csv', 'came from another file'],
  ])('a Guard is untouched by the Guard of %s', async (_, change, name, doubt) => {
    const [gm, defenseRoll] = await withFirst(winter)
    await edit(gm, defenseRoll, { gear: 'Whistle', ...change })
    const [before] = everyone(gm)
    const { entries } = await importFiles(gm, { [name]: 'Name,Str,Notes\nGuard,3,Dozes' })
    expect(entries[0].match?.doubt ?? null).toBe(doubt)
    expect(everyone(gm)).toMatchObject([before, { name: 'Guard', side: 'enemy', notes: 'Dozes' }])
    expect(await matchOf(gm, winter)).toMatchObject({ name: before.name, doubt: null, changes: [] })
  })

  test('a renamed row from format 1 is doubtful', async () => {
    const gm = await newCampaign()
    await gm.add('Tom', { origin: 'row:Guard', side: 'enemy' })
    expect(await matchOf(gm, winter)).toMatchObject({ name: 'Tom', doubt: 'once had this name' })
  })

  test('a namesake with another player is doubtful, and one with the same player is updated from any file', async () => {
    const [gm] = await withFirst({ 'a.csv': 'Name,Player,Str\nIda,Noor,6' })
    expect(await matchOf(gm, { 'a.csv': 'Name,Player\nIda,Kim' })).toMatchObject({ doubt: 'is played by Noor' })
    await importFiles(gm, { 'b.csv': 'Name,Player,Str\nIda,Noor,7' })
    expect(everyone(gm)).toMatchObject([{ sheet: { stats: { str: 7 } } }])
  })

  test('two exports of one actor are one character, from the newer', async () => {
    const savedAt = (modifiedTime, str) => ({ ...wren(str)['wren.json'], _stats: { modifiedTime } })
    const [gm] = await withFirst({ 'wren (1).json': savedAt(2_000, 8), 'wren.json': savedAt(1_000, 4) })
    expect(everyone(gm)).toMatchObject([{ sheet: { stats: { str: 8 } } }])
  })
})

describe.each([
  ['saga-machine', 'Name,Player,Str,Health,Weapons', 'Oar 3 sm', (n) => ({ ...ODILE, ...wren(n, [oar])['wren.json'] })],
  ['these-lucky-stars', 'Name,Player,FORT,Max VIT,Weapons', 'Oar STR', (level) => ({ ...MARISOL, level })],
])('%s', (rules, header, armed, toolFile) => {
  test('importing the same file twice changes nothing the second time, whatever came before', async () => {
    const gm = await demoCampaign(rules)
    gm.service.campaign.file.db.pragma('synchronous = OFF')
    const small = fc.integer({ min: 1, max: 4 })
    const row = fc.tuple(
      fc.constantFrom('Guard', 'guard', 'Wren', 'Marisol', everyone(gm)[0].name),
      fc.constantFrom('', '', 'Noor', 'Ines'),
      small,
      fc.constantFrom('', 6, 9),
      fc.constantFrom('', armed),
    )
    const file = fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .tuple(fc.constantFrom('a.csv', 'b.csv'), fc.array(row, { minLength: 1, maxLength: 3 }))
          .map(([name, rows]) => () => ({ [name]: [header, ...rows].join('\n') })),
      },
      { weight: 3, arbitrary: small.map((n) => () => ({ tool: toolFile(n) })) },
      small.map((n) => () => editedExport(gm, (rows) => (rows[n % rows.length].Armor = n))),
      fc.constant(async () => ({ own: await exported(gm, 'json') })),
      fc.constant(() => ({ own: fs.readFileSync(gm.service.campaign.file.path) })),
    )
    const change = fc.constantFrom(
      { name: 'Tom' },
      { side: 'party' },
      { side: 'enemy' },
      { archived: true },
      { player: 'Kim' },
    )
    const property = fc.asyncProperty(file, fc.nat(), change, async (make, n, made) => {
      const files = await make()
      const privateNotes = `Written at ${gm.records.revision}`
      const roster = everyone(gm).filter(({ kind }) => kind === 'named')
      await edit(gm, roster[n % roster.length], { ...made, privateNotes })
      await accept(gm, files)
      const once = gm.rows()
      expect(everyone(gm).find(({ id }) => id === roster[n % roster.length].id).privateNotes).toBe(privateNotes)
      await accept(gm, files)
      expect(gm.rows()).toEqual(once)
    })
    await fc.assert(property, { seed: 15, numRuns: 40, endOnFailure: true })
  })
})

test('play cannot take a character past what our own export brings back', async () => {
  const gm = await newCampaign()
  const effects = Array.from({ length: 500 }, (_, n) => ({ title: `Hex ${n}`, until: 'removed' }))
  const who = await gm.add('Ida', { state: { effects } })
  await expect(gm.send('addEffect', { who: [who], effect: effects[0] })).rejects.toThrow(
    'Ida: There can be at most 500',
  )
  const fear = { who: [who], kind: 'fear', count: 999 }
  await gm.send('addCondition', fear)
  await gm.send('addCondition', fear).catch(({ message }) => expect(message).toContain('999'))
  const other = await newCampaign()
  await importFiles(other, { file: await exported(gm, 'json') })
  expect(other.named('Ida').state.effects).toHaveLength(500)
})
