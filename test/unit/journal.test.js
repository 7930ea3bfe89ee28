import fc from 'fast-check'
import { lexer } from 'marked'
import { expect, test, vi } from 'vitest'
import { addNote } from '@shared/api/commands/notes'
import { runCommand } from '@shared/engine/command'
import { journalLines } from '@shared/engine/journal'
import { plain, say, toned } from '@shared/engine/text/phrase'
import { commandIdOf } from '@shared/engine/records'
import { storyMarkdown } from '@shared/players/recap'
import { summaryOf } from '@shared/journal/summary'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'

const texts = async (gm, filters) => (await gm.call('readJournal', filters)).lines.map(({ text }) => plain(text))
const hit = (gm, name, amount) => gm.send('damage', { who: [gm.named(name).id], amount, type: 'cut' })
const story = async (gm, chapter) => storyMarkdown((await gm.call('readRecap', { chapter })).story, null)
const chapters = async (gm) => (await gm.call('readChapters')).chapters

test('search finds starts of words without accents, whole numbers, and only what still stands', async () => {
  const gm = await newCampaign()
  const [jorgen] = [await gm.add('Jörgen'), await gm.add('Ada')]
  await hit(gm, 'Jörgen', 1)
  await hit(gm, 'Ada', 2)
  await gm.send('addNote', { text: 'Jörgen owes 12 crowns' })

  expect(await texts(gm, { search: 'jorg' })).toEqual(['Add Jörgen', 'Jörgen takes Wound 1', 'Jörgen owes 12 crowns'])
  expect(await texts(gm, { search: 'JORGEN 1' })).toEqual(['Jörgen takes Wound 1'])
  expect(await texts(gm, { search: 'cutting', who: jorgen })).toEqual(['Jörgen takes Wound 1'])
  expect(await texts(gm, { kind: 'harm' })).toEqual(['Jörgen takes Wound 1', 'Ada takes Wound 2'])
  expect(await texts(gm, { who: jorgen, routine: false })).toEqual(['Jörgen takes Wound 1'])
  await gm.call('undo')
  expect(await texts(gm, { search: 'crowns' })).toEqual([])
})

test('nothing typed in the search acts as query syntax', async () => {
  const gm = await demoCampaign()
  for (const search of ['"', 'odo OR kestrel', 'NOT odo', 'kind:turn', '*', 'NEAR(a b)', "'; DROP TABLE journal"]) {
    expect(await texts(gm, { search }), search).toEqual([])
  }
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (search) => {
      expect((await gm.call('readJournal', { search })).more).toBe(false)
    }),
    { seed: 3, numRuns: 300 },
  )
  // These are letters now, but the index knows them as marks, and so reads the word as two.
  expect(await texts(gm, { search: 'q\u19b0z \u1cf2' })).toEqual([])
})

test('pages follow one another with no gap and no repeat', async () => {
  const gm = await demoCampaign()
  for (let turn = 0; turn < 20; turn++) await gm.send('nextTurn')
  for (const filters of [{}, { kind: 'turn' }]) {
    const paged = []
    for (let page = { more: true }; page.more; paged.unshift(...page.lines)) {
      page = await gm.call('readJournal', { ...filters, count: 7, before: paged[0]?.id })
    }
    expect(paged.length).toBeGreaterThan(20)
    expect(paged).toEqual((await gm.call('readJournal', filters)).lines)
  }
})

test('a fight’s recap has what the players saw, and nothing of a fight that ran while it was paused', async () => {
  const gm = await demoCampaign()
  const ambush = gm.records.encounter.id
  await hit(gm, 'Odo', 8)
  await hit(gm, 'Mother Brine', 8)
  await hit(gm, 'Cutter Drone', 6)
  await gm.send('test', { who: [gm.named('Wrecker 1').id], test: 'Per-10' })
  await gm.send('addNote', { text: 'The drone is theirs' })
  await gm.send('pauseEncounter')
  await gm.send('startEncounter', { name: 'Elsewhere', groups: [{ name: 'Rat' }] })
  await hit(gm, 'Rat', 1)
  await gm.send('resumeEncounter', { id: ambush })
  await gm.send('addNote', { text: 'The tide turns', shared: true })
  await gm.send('endEncounter')

  const [elsewhere, first] = await chapters(gm)
  expect([elsewhere.title, first.title]).toEqual(['Elsewhere', 'Ambush at Slack Water'])
  expect(await story(gm, first.id)).toBe(
    [
      '## A fight begins\n',
      '**Day 12**\n',
      '### Round 1\n',
      '- Odo takes Wound 3',
      '- Mother Brine is wounded',
      '- The tide turns',
      '- The fight ends after 1 round\n',
    ].join('\n'),
  )
  expect(await texts(gm, { chapter: elsewhere.id, kind: 'harm' })).toEqual(['Rat takes Wound 1'])
})

test('a card that is held back stays out of a recap until it is revealed', async () => {
  const gm = await demoCampaign()
  await gm.send('changeSettings', { holdCards: true })
  await gm.send('dealCard', { who: [gm.named('Odo').id], card: '4♠' })
  const recap = async () => story(gm, (await chapters(gm))[0].id)
  expect(await recap()).not.toContain('Odo')
  await gm.send('revealCards')
  expect(await recap()).toMatch(/Odo draws 4♠.*\n- Odo is Prone/)
})

test('an evening runs until the next starts, and starting one refills Luck', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const pip = await gm.add('Pip', { state: { luck: 0 } })
  await gm.send('startEvening')
  expect(gm.character(pip).state.luck).toBe(3)
  await gm.send('addNote', { text: 'First', shared: true })
  await gm.send('startEvening')
  await gm.send('addNote', { text: 'Second', shared: true })

  const [second, first] = await chapters(gm)
  expect(await texts(gm, { chapter: first.id, kind: 'note' })).toEqual(['First'])
  expect(await story(gm, second.id)).toBe('# Game session 2\n\n**Day 1**\n\n- Second\n')
})

test('whatever a line says stays plain text in a recap', () => {
  const bits = fc.constantFrom(...'a1 \n\t*_`#<>[]()!|~&=+-.\\:', '<b>', '1. ', '---', '    ')
  const kindsIn = (tokens) =>
    tokens.flatMap(({ type, tokens: inner, items }) => [type, ...kindsIn(inner ?? items ?? [])])
  fc.assert(
    fc.property(fc.string({ unit: bits, maxLength: 12 }), (words) => {
      const [list, ...others] = lexer(storyMarkdown([{ type: 'noted', minute: 0, text: `${words}z` }], null)).slice(2)
      expect([list.items.length, others]).toEqual([1, []])
      expect(['text', 'escape', 'br']).toEqual(expect.arrayContaining(kindsIn(list.items[0].tokens)))
    }),
    { seed: 5, numRuns: 1_000 },
  )
})

test('a note of any age can be changed or deleted, and Undo brings it back', async () => {
  const gm = await newCampaign()
  await gm.send('addNote', { text: 'The bridge is out', shared: true })
  const { id: line } = gm.records.feed.at(-1)
  gm.service.campaign.file.sql('DELETE FROM steps').run()

  await gm.send('editNote', { line, text: 'The ferry is out' })
  expect(gm.records.feed).toMatchObject([{ id: line, text: ['The ferry is out'] }])
  expect(gm.records.feed[0].seen).toBeUndefined()
  expect(await texts(gm, { search: 'bridge' })).toEqual([])
  expect(await texts(gm, { search: 'ferry' })).toEqual(['The ferry is out'])

  await gm.send('deleteNote', { line })
  expect(await texts(gm, { kind: 'note' })).toEqual([])
  await gm.call('undo')
  await gm.call('undo')
  expect(gm.records.feed).toMatchObject([{ id: line, seen: ['The bridge is out'] }])

  await gm.call('redo', { all: true })
  expect(gm.records).toMatchObject({ feed: [], undo: 'Delete a note', redo: null })
})

test('a changed note stays changed when an earlier hit is amended, and no other line can be changed as a note', async () => {
  const gm = await newCampaign()
  await gm.add('Ada')
  await hit(gm, 'Ada', 2)
  const wound = gm.records.feed.at(-1).id
  await gm.send('addNote', { text: 'First thoughts' })
  await gm.send('editNote', { line: gm.records.feed.at(-1).id, text: 'Second thoughts' })

  await gm.call('amend', { commandId: commandIdOf(wound), input: { amount: 1 } })
  expect(await texts(gm, { routine: false })).toEqual(['Ada takes Wound 1', 'Second thoughts'])
  await expect(gm.send('deleteNote', { line: wound })).rejects.toThrow('That line is not a note.')
})

test('a summary names someone once while its lines are about her', () => {
  const lines = [
    say`${'Ada'} takes ${toned('wound', 'Wound 3')}`,
    say`${'Ada'} is Prone`,
    say`${'Ada'}’s armor wears`,
    say`${'Bo'} is Prone`,
    say`${'Ada'} dies`,
  ].map((text) => ({ text }))
  expect(plain(summaryOf(lines))).toBe('Ada takes Wound 3 · is Prone · Ada’s armor wears · Bo is Prone · Ada dies')
})

test('a summary tells once what befalls each of a crowd, and never one fate twice as once', () => {
  const told = (...pairs) => plain(summaryOf(pairs.map(([name, words]) => ({ text: say`${name} ${words}` }))))
  const rats = [1, 2, 3, 4].flatMap((n) => [
    [`Rat ${n}`, 'loses 1 VIT'],
    [`Rat ${n}`, 'is out'],
  ])
  expect(told(['Ada', 'takes no harm'], ...rats)).toBe(
    'Ada takes no harm · Each of Rat 1, Rat 2 and 2 others loses 1 VIT · is out',
  )
  expect(told(['A', 'bleeds'], ['B', 'bleeds'], ['C', 'bleeds'], ['A', 'bleeds'])).toBe(
    'A bleeds · B bleeds · C bleeds · A bleeds',
  )
})

test('a crowd joins in one line, and the hidden in another that the players never get', async () => {
  const gm = await demoCampaign()
  await gm.send('joinEncounter', {
    groups: [
      { name: 'Rat', count: 5 },
      { name: 'Cat', count: 2, concealed: true },
    ],
  })
  expect(gm.records.feed.slice(-2).map((line) => [plain(line.text), gm.known(line)])).toEqual([
    ['Rat 1, Rat 2 and 3 others join the fight', 'Rat 1, Rat 2 and 3 others join the fight'],
    ['Cat A and Cat B join the fight', undefined],
  ])
})

test('a report is put into words once, though the turn and the journal both ask', async () => {
  const { world } = await demoCampaign()
  const tell = vi.fn(() => ({ kind: 'harm', text: ['A rock falls'] }))
  const run = () => (world.report({ type: 'rockFell', tell }, {}), 'Rock')
  runCommand(world, { ...addNote, run }, { text: 'Rock' })
  expect(journalLines(world).map(({ text }) => text)).toEqual([['A rock falls']])
  expect(world.encounter.used).toContain(world.encounter.turn)
  expect(tell).toHaveBeenCalledOnce()
})
