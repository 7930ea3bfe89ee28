import fs from 'node:fs'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, preview, printed, SMALL_JPEG } from '../fixtures/files'

const campaignBytes = (gm) => fs.readFileSync(gm.service.campaign.file.path)
const rosterOf = (gm) => everyone(gm).filter(({ kind }) => kind !== 'extra')
const sheetsOf = (gm) => rosterOf(gm).map(({ id, origin, state, ...character }) => character)

describe.each([
  ['our JSON', (gm) => exported(gm, 'json')],
  ['a campaign file', campaignBytes],
  ['a campaign file that a database tool left in WAL mode', (gm) => campaignBytes(gm).fill(2, 18, 20)],
])('%s', (_, save) => {
  test.each(['saga-machine', 'these-lucky-stars'])('carries the roster of %s, and knows it again', async (rules) => {
    const there = await demoCampaign(rules)
    const file = { old: await save(there) }
    const here = await newCampaign(rules)
    await importFiles(here, file)
    expect(sheetsOf(here)).toEqual(sheetsOf(there))
    expect(everyone(here)).toHaveLength(rosterOf(there).length)
    for (const gm of [here, there])
      expect((await preview(gm, file)).entries.flatMap(({ match }) => match.changes)).toEqual([])
  })

  test('an injury is as old on the new campaign’s clock as it was on the old', async () => {
    const there = await demoCampaign()
    const injuries = [{ kind: 'wound', value: 3, minute: there.records.campaign.minute - 90 }]
    await there.add('Ada', { state: { injuries } })
    const here = await newCampaign()
    await importFiles(here, { old: await save(there) })
    expect(here.named('Ada').state.injuries).toMatchObject([{ value: 3, minute: here.records.campaign.minute - 90 }])
  })

  test('fills in what is empty here, and leaves what the GM wrote', async () => {
    const [there, here] = [await newCampaign(), await newCampaign()]
    await there.add('Ada', { gear: 'Rope', money: '12' })
    await here.add('Ada', { gear: 'String', privateNotes: 'She is the mole.' })
    await importFiles(here, { old: await save(there) })
    expect(here.named('Ada')).toMatchObject({ gear: 'String', money: '12', privateNotes: 'She is the mole.' })
  })

  test('of the other game is refused by name', async () => {
    const file = { old: await save(await demoCampaign('these-lucky-stars')) }
    expect((await preview(await newCampaign(), file)).problems).toEqual([
      'old: This is for These Lucky Stars, and the campaign plays Saga Machine.',
    ])
  })
})

test('a portrait comes with a campaign file and is printed; JSON says that it has none', async () => {
  const there = await newCampaign()
  const portrait = await there.call('storePortrait', { base64: SMALL_JPEG })
  await there.add('Ada', { portrait })

  const here = await newCampaign()
  const { entries } = await preview(here, { 'old.json': await exported(there, 'json') })
  expect(entries[0].notes).toEqual(['The portrait is not in the file.'])
  await importFiles(here, { 'old.tourniquet': campaignBytes(there) })
  expect(here.named('Ada').portrait).toBe(portrait)
  await printed(here, { who: 'party' })
  expect(here.saved.at(-1).bytes.includes(Buffer.from(SMALL_JPEG, 'base64'))).toBe(true)
})

test('a campaign file that is cut short, and JSON from a newer app, are refused', async () => {
  const gm = await demoCampaign()
  const newer = { ...JSON.parse(await exported(gm, 'json')), version: 2 }
  expect((await preview(gm, { short: campaignBytes(gm).subarray(0, 5_000), newer })).problems).toEqual([
    expect.stringContaining('damaged or cut short'),
    expect.stringContaining('A newer Tourniquet'),
  ])
})

test('the JSON holds every character and encounter', async () => {
  const gm = await demoCampaign()
  const data = JSON.parse(await exported(gm, 'json'))
  expect(data.characters).toEqual(everyone(gm))
  expect(data.encounters).toContainEqual(gm.records.encounter)
  expect(data.plan).toEqual(gm.records.plan)
})

test('the journal’s Markdown has every line under its day and fight, and what the GM typed stays text', async () => {
  const gm = await demoCampaign()
  const typed = '<b>x</b> *y* [z](u) `w`'
  await gm.add(typed)
  await gm.send('addNote', { text: 'First\n# not a heading\n- nor a list\n1. nor this' })
  const html = marked.parse(await exported(gm, 'md'))
  expect(html).toContain('<h1>Saga Machine demo</h1>')
  expect(html).toContain('<h2>Day 12</h2>')
  expect(html).toContain(`<h3>${gm.records.encounter.name}</h3>`)
  expect(html).toContain('Add &lt;b&gt;x&lt;/b&gt; *y* [z](u) `w`')
  expect(html).toContain('First<br># not a heading<br>- nor a list<br>1. nor this')
  expect(html.match(/<li>/g)).toHaveLength(gm.rows().journal.length)
})

test('a long journal is exported whole and in order', async () => {
  const gm = await newCampaign()
  const notes = Array.from({ length: 450 }, (_, n) => `Entry ${n}`)
  gm.service.campaign.file.db.pragma('synchronous = OFF')
  for (const text of notes) await gm.send('addNote', { text })
  expect((await exported(gm, 'md')).match(/Entry \d+/g)).toEqual(notes)
})
