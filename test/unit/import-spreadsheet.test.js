import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { wholeIn } from '@shared/files/cells'
import { health } from '@shared/rules/saga-machine/sheet/scores'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, preview } from '../fixtures/files'

const ROWS = [
  ['Name', 'Player', 'Str', 'Dex', 'End', 'Chr', 'Armor', 'Skills', 'Weapons'],
  ['Øyvind', 'Noor', '7', '4', '6', '3', '2', 'Melee 3, Vehicles 1', 'Wrench Str+1 sm'],
  ['“Doc” D’Arcy; junior', '', '4', '6', '5', '7', '', 'Medicine 2', ''],
  ['@Lookout', '', '5', '5', '5', '5', '1', '', 'Rifle 7 pi'],
]

const quoted = (cell) => (/[,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const csv = (rows, separator = ',', end = '\n') => rows.map((row) => row.map(quoted).join(separator)).join(end) + end
const withoutIds = (characters) => characters.map(({ id, origin, state, ...character }) => character)

async function rosterFrom(text) {
  const gm = await newCampaign()
  const { problems } = await importFiles(gm, { 'crew.csv': text })
  expect(problems).toEqual([])
  return withoutIds(everyone(gm))
}

async function problemsOf(content) {
  return (await preview(await newCampaign(), { 'crew.csv': content })).problems
}

test('each row is a character, and those with a player are in the party', async () => {
  const [oyvind, doc, lookout] = await rosterFrom(csv(ROWS))
  expect(oyvind).toMatchObject({ name: 'Øyvind', player: 'Noor', side: 'party' })
  expect(oyvind.sheet).toMatchObject({
    stats: { str: 7, dex: 4, spd: 5, end: 6, chr: 3 },
    armor: { armor: 2 },
    skills: [
      { name: 'Melee', rank: 3, stat: 'str' },
      { name: 'Vehicles', rank: 1, stat: 'spd' },
    ],
    weapons: [{ name: 'Wrench', damage: 1, damageStat: 'str', type: 'sm' }],
  })
  expect([doc.name, doc.side, lookout.name]).toEqual(['“Doc” D’Arcy; junior', 'enemy', '@Lookout'])
})

describe('a file as people save it gives the same roster', () => {
  const [header, ...body] = ROWS
  const LONG = [' NAME', 'player name', 'Strength ', 'DEXTERITY', 'end.', 'Cha', 'Armour', 'skills', 'Weapons:']
  test.each([
    ['semicolons, a BOM and Windows line ends', `\uFEFF${csv(ROWS, ';', '\r\n')}`],
    ['tabs and old Mac line ends', csv(ROWS, '\t', '\r')],
    ['long headers in any case', csv([LONG, ...body])],
    ['a title with commas, above semicolons', `Crew, spring, by name\n\n${csv(ROWS, ';')}`],
    ['a title with a stray quotation mark', `"Heron" crew\n${csv(ROWS)}`],
    [
      'empty rows and an empty first column',
      csv([
        [''],
        ...ROWS.flatMap((row) => [
          ['', ...row],
          ['', ''],
        ]),
      ]),
    ],
    ['the header again halfway', csv([header, body[0], header, ...body.slice(1)])],
    ['numbers with a zero fraction', csv(ROWS, ';').replace(/;(\d)(?=;)/g, ';$1,0')],
    ['a space after each comma', ROWS.map((row) => row.map(quoted).join(', ')).join('\n')],
    ['a row of sums at the end', csv([...ROWS, ['Total', '', '16', '15']])],
    ['a code fence round it', `\`\`\`csv\n${csv(ROWS)}\`\`\`\n`],
    ['a Markdown table', [header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')],
    ['a name broken by a tab', csv(ROWS).replace('; junior', ';\tjunior')],
    ['dashes for nothing', csv(ROWS.map((row) => row.map((cell) => cell || '–')))],
  ])('%s', async (_, text) => {
    expect(await rosterFrom(text)).toEqual(await rosterFrom(csv(ROWS)))
  })
})

test('a sheet may have a column for each character', async () => {
  const turned = ROWS[0].map((_, i) => ROWS.map((row) => row[i]))
  expect(await rosterFrom(csv(turned))).toEqual(await rosterFrom(csv(ROWS)))
  expect(await problemsOf('Name,Ida,Jon\nStr,4,lots')).toEqual([expect.stringContaining('column 3, Jon')])
})

test('a second table is read by its own header, and its title is nobody', async () => {
  const roster = await rosterFrom('Name,Player,Str\nIda,Noor,7\n\nFoes,,\nName,Armor,Dex,Str\nBrute,2,6,3')
  expect(roster).toMatchObject([
    { name: 'Ida', side: 'party', sheet: { stats: { str: 7 } } },
    { name: 'Brute', side: 'enemy', player: '', sheet: { armor: { armor: 2 }, stats: { dex: 6, str: 3 } } },
  ])
})

test('the usual other words for a column count, unless it is there under its own', async () => {
  const [ida] = await rosterFrom('NPC,HP,Con,Description,Notes,Secrets,Side\nIda,14,7,Tall,Kind,A spy,Friendly')
  expect(ida).toMatchObject({ name: 'Ida', notes: 'Kind', privateNotes: 'A spy', side: 'ally' })
  expect([health(ida), ida.sheet.stats.end]).toEqual([14, 7])
})

test('every sheet of an Excel workbook is read, and a damaged one is refused', async () => {
  const [header, ...body] = ROWS.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell || null)))
  const bytes = await writeWorkbook([
    { sheet: 'Party', data: [['The crew'], header, body[0]] },
    { sheet: 'Loot', data: [['Rope', 3]] },
    { sheet: 'NPCs', data: [header, ...body.slice(1), ['Rat', null, 2.5]] },
  ]).toBuffer()
  const gm = await newCampaign()
  const { notes, problems } = await importFiles(gm, { 'crew.xlsx': bytes })
  expect(withoutIds(everyone(gm))).toEqual(await rosterFrom(csv(ROWS)))
  expect(notes).toEqual([expect.stringContaining('“Loot”')])
  expect(problems).toEqual([expect.stringMatching(/^crew.xlsx, NPCs, row 4, Rat: .*“2.5”/)])
  expect(await problemsOf(bytes.subarray(0, 900))).toEqual([expect.stringContaining('or it is damaged')])
})

test('a formula’s error is named, in a workbook and in a CSV, and the other rows come in', async () => {
  const data = [
    ['Name', 'Str'],
    ['Ada', 777],
    ['Åsa', 4],
  ]
  const parts = unzipSync(await writeWorkbook([{ sheet: 'Party', data }]).toBuffer())
  const sheet = 'xl/worksheets/sheet1.xml'
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('><v>777</v>', ' t="e"><f>Z9</f><v>#REF!</v>'))
  const gm = await newCampaign()
  const { problems } = await importFiles(gm, { 'crew.xlsx': Buffer.from(zipSync(parts)) })
  expect(problems).toEqual([expect.stringContaining('row 2, Ada: In column “Str”: its formula gives #REF!.')])
  expect(everyone(gm).map(({ name }) => name)).toEqual(['Åsa'])
  expect(await problemsOf('Name,Notes\nAda,#N/A')).toEqual([expect.stringContaining('its formula gives #N/A')])
})

test('of 30 creatures the broken one is named by row and column, and 29 come in as one undo step', async () => {
  const gm = await newCampaign()
  const rows = Array.from({ length: 30 }, (_, i) => [`Rat ${i + 1}`, i === 11 ? 'lots' : '3'])
  const { problems } = await importFiles(gm, { 'rats.csv': `Vermin\n${csv([['Name', 'STR'], ...rows])}` })
  expect(problems).toEqual(['rats.csv, row 14, Rat 12: In column “STR”: “lots” is not a whole number.'])
  expect(everyone(gm)).toHaveLength(29)
  await gm.call('undo')
  expect(everyone(gm)).toEqual([])
})

test.each([
  ['Name,Str\nAda,-2', /row 2, Ada: In column “Str”: Strength must be a whole number from 0 to 999/],
  ['Name;Str\nAda;1.000', /“1.000” is not a whole number/],
  ['Name,Weapons\nAda,Stick', /In column “Weapons”: “Stick” needs/],
  ['Name,Side\nAda,ours', /“ours” is not one of party, ally, enemy and neutral/],
  ['Name,Str\n,4', /row 2: It has no name/],
  [`Name\n${'x'.repeat(201)}`, /at most 200 characters/],
  ['Name,Skills\nAda,Melee 1,Stealth 2', /row 2, Ada: It has more cells than the header/],
  ['Name,Notes\nAda,"never closed\nBo,x', /Row 2 has a quotation mark that is not closed/],
  ['Name,Str,Strength\nAda,1,2', /“Str” and “Strength” mean the same/],
  [`Name\n${'""'.repeat(5_000_000)}`, /at most 50,000 characters/],
  ['// Saved today\n{\n  "name": "",\n  "str": 4\n}', /JSON is damaged/],
  ['Session 4\n\nWe met at the docks.\n\nCharacter\nAda was late.', /header with “Name”/],
  ['Name,Str\n', /no characters in it/],
  ['Ada,4,5\nBo,5,6', /header with “Name”/],
  ['', /empty/],
  [Buffer.from('Name\nJörgen', 'latin1'), /not UTF-8.*CSV UTF-8/],
  [Buffer.from('\uFEFFName\nJörgen', 'utf16le'), /not UTF-8/],
  [Buffer.from('Name\nAda', 'utf16le'), /not UTF-8/],
])('bad file %$ is refused with its cause', async (content, message) => {
  expect(await problemsOf(content)).toEqual([expect.stringMatching(message)])
})

test('a number with an exponent is read, unless digits may have been rounded away', () => {
  expect(['4E+00', '1.20E+01', '-1,2e1', '1.25E+01', '1.2E+05'].map(wholeIn)).toEqual([4, 12, -12, null, null])
})

test('a column that means nothing to us is named', async () => {
  const { notes } = await preview(await newCampaign(), { 'crew.csv': 'Name,Str,Hair,Unused\nAda,4,red,' })
  expect(notes).toEqual(['crew.csv: The column “Hair” could not be carried over.'])
})

test('a million empty rows are passed over at the end, and refused by the limit in the middle', async () => {
  const empty = ',,,,,,,,\r\n'.repeat(2 ** 20)
  expect(await rosterFrom(csv(ROWS, ',', '\r\n') + empty)).toEqual(await rosterFrom(csv(ROWS)))
  expect(await problemsOf(`${csv(ROWS)}${empty}Late,,5`)).toEqual([expect.stringContaining('at most 2,000,000 cells')])
})

test('the limits are named', async () => {
  const gm = await newCampaign()
  await expect(preview(gm, { 'horde.csv': `Name\n${'Rat\n'.repeat(10_001)}` })).rejects.toThrow('at most 10,000')
  await expect(preview(gm, { 'vast.csv': Buffer.alloc(50 * 2 ** 20 + 1) })).rejects.toThrow('vast.csv is over 50 MB')
})

describe.each(['saga-machine', 'these-lucky-stars'])('the exported roster of %s', (rules) => {
  test('imports into a new campaign as it was, and into its own as no change', async () => {
    const gm = await demoCampaign(rules)
    await gm.add('=1+1', { notes: '\'=kept\n"two" lines', traits: '-brave', money: '-5', tags: ['a', 'b'], away: true })
    await gm.add('Total', { gear: 'None' })
    const file = { 'roster.csv': await exported(gm, 'csv') }
    const other = await newCampaign(rules)
    await importFiles(other, file)
    expect(withoutIds(everyone(other))).toEqual(withoutIds(everyone(gm).filter(({ kind }) => kind !== 'extra')))
    expect((await preview(gm, file)).entries.flatMap(({ match }) => match.changes)).toEqual([])
  })
})

test('a cell that a spreadsheet would run stays text, and a number stays a number', async () => {
  const gm = await newCampaign()
  await gm.add('=cmd()', { player: '@me', traits: '+x', gear: '-y', money: '-5' })
  const [header, row] = (await exported(gm, 'csv')).trim().split('\r\n')
  const cells = Object.fromEntries(header.split(',').map((name, i) => [name, row.split(',')[i]]))
  expect(cells).toMatchObject({ Name: `"'=cmd()"`, Player: `"'@me"`, Traits: `"'+x"`, Gear: `"'-y"`, Money: '-5' })
  expect(cells.Health).toBe('10')
})

test('an update keeps what the row leaves out, and Health follows a stat that was edited', async () => {
  const gm = await newCampaign()
  const injuries = [{ kind: 'wound', value: 3 }]
  const ada = await gm.add('Ada', { notes: 'Kept.', sheet: { stats: { dex: 8 } }, state: { injuries } })
  const file = { 'a.csv': 'Name,Str,Health,Notes\nada,7,10,' }
  await importFiles(gm, file, { choices: ['update'], taken: [['sheet/stats/str']] })
  expect(gm.character(ada)).toMatchObject({ name: 'Ada', side: 'party', notes: 'Kept.', state: { injuries } })
  expect(gm.character(ada).sheet.stats.dex).toBe(8)
  expect(health(gm.character(ada))).toBe(12)

  await importFiles(gm, { 'a.csv': 'Name,Health\nAda,20' })
  expect(health(gm.character(ada))).toBe(20)
})

test('two of one name stay two, however often they are imported', async () => {
  const gm = await newCampaign()
  await importFiles(gm, { 'a.csv': 'Name,Str\nGuard,4\nGuard,6' })
  await importFiles(gm, { 'a.csv': 'Name,Str\nGuard,5\nGuard,7\nGuard,9' })
  expect(everyone(gm).map(({ sheet }) => sheet.stats.str)).toEqual([5, 7, 9])
})

test('the GM can skip one, add a copy of another, and say what each new one becomes', async () => {
  const gm = await newCampaign()
  await gm.add('Ada')
  await importFiles(gm, { 'a.csv': 'Name,Str\nAda,9\nBo,2\nCy,3' }, { choices: ['add', 'skip'], roles: ['template'] })
  expect(everyone(gm).map(({ name, kind, sheet }) => [name, kind, sheet.stats.str])).toEqual([
    ['Ada', 'named', 5],
    ['Ada', 'template', 9],
    ['Cy', 'named', 3],
  ])
})

test('a preview changes nothing, and is used only once', async () => {
  const gm = await newCampaign()
  const before = gm.rows()
  const { ticket } = await preview(gm, { 'a.csv': 'Name\nAda' })
  expect(gm.rows()).toEqual(before)
  await gm.call('runImport', { ticket })
  await expect(gm.call('runImport', { ticket })).rejects.toThrow('out of date')
})
