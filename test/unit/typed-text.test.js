import fs from 'node:fs'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { namedBy } from '@shared/roster/name-matching'
import { readRoll } from '@shared/engine/dice/answers'
import { readWhole } from '@shared/engine/records/fields'
import { compareText, fold } from '@shared/engine/text/typed-text'
import { searchRoster } from '@shared/roster/search'
import { readWanted } from '@shared/roster/wanted'
import { readNotation } from '@shared/rules/saga-machine/dice/notation'
import { readSkills } from '@shared/rules/saga-machine/sheet/typed-skills'
import { newCampaign } from '../fixtures/campaigns'

const NAMES = [
  ['Søren', 'soren'],
  ['Łukasz', 'lukasz'],
  ['Źdźisław', 'zdzislaw'],
  ['Æthelflæd', 'aethel'],
  ['Großmann', 'grossmann'],
  ['İpek', 'ipek'],
  ['Işık', 'isik'],
  ['Đặng', 'dang'],
  ['Пётр', 'петр'],
  ['Οδυσσέας', 'ΟΔΥΣΣΕΑΣ'],
  ['Ｋｅｎ', 'ken'],
  ['ガンガー', 'ｶﾞﾝ'],
  ['مُحَمَّد', 'محمد'],
]

test('the roster, a typed command and the journal find the same names', async () => {
  const gm = await newCampaign()
  for (const [name] of NAMES) await gm.add(name)
  const roster = await gm.call('listRoster')
  const names = (found) => found.map(({ name }) => name)
  for (const [name, ...spellings] of NAMES) {
    for (const typed of [name, ...spellings]) {
      expect(names(searchRoster(roster, typed))[0], typed).toBe(name)
      expect(names(namedBy(typed, roster)), typed).toEqual([name])
      const { lines } = await gm.call('readJournal', { search: typed })
      expect(
        lines.map(({ who }) => who),
        typed,
      ).toEqual([[gm.named(name).id]])
    }
  }
})

test('the journal finds a word inside a sentence that has no spaces', async () => {
  const gm = await newCampaign()
  await gm.send('addNote', { text: '港で海賊に会った' })
  expect((await gm.call('readJournal', { search: '海賊' })).lines).toHaveLength(1)
  expect((await gm.call('readJournal', { search: '山賊' })).lines).toHaveLength(0)
})

test('a line written in the first format is found by its folded words', async () => {
  const old = new Database(fs.readFileSync('test/fixtures/formats/1-saga-machine.tourniquet'))
  const line = JSON.parse(old.prepare(`SELECT data FROM journal WHERE data ->> 'kind' = 'harm'`).pluck().get())
  old
    .prepare('UPDATE journal SET data = ? WHERE id = ?')
    .run(JSON.stringify({ ...line, text: ['Søren falls'] }), line.id)
  const gm = await newCampaign()
  await gm.call('openCampaignCopy', { name: 'Old', base64: old.serialize().toString('base64') })
  const { lines } = await gm.call('readJournal', { search: 'soren', who: line.who[0], kind: 'harm' })
  expect(lines.map(({ id }) => id)).toEqual([line.id])
  const count = (table) => gm.service.campaign.file.ids(`SELECT count(*) FROM ${table}`)
  expect(count('journal_search')).toEqual(count('journal'))
})

test('text folds alike however its accents are encoded, and names sort as a person would', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => fold(text.normalize('NFD')) === fold(text.normalize('NFC'))),
    { seed: 5 },
  )
  expect(['Zed', 'Ganger 10', 'Émile', 'ganger 2'].sort(compareText)).toEqual(['Émile', 'ganger 2', 'Ganger 10', 'Zed'])
})

test('a number is the same in every script’s digits, wherever it is typed', () => {
  const scripts = fc.constantFrom('latn', 'fullwide', 'arab', 'arabext', 'deva', 'thai', 'mathmono')
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 10 }), scripts, (n, numberingSystem) => {
      const typed = n.toLocaleString('en', { numberingSystem })
      expect(readWhole(typed, 'Damage', 0, 99)).toBe(n)
      expect(readWhole(`－${typed}`, 'A bonus', -99, 99)).toBe(-n)
      expect(readRoll({ kind: 'roll', dice: 2, sides: 10 }, `${typed}\u3000${typed}`, true, []).faces).toEqual([n, n])
      expect(readWanted(`${typed} ganger`, [])).toMatchObject({ name: 'ganger', count: n })
      expect(readNotation(`Dex－${typed}`).tn).toBe(n)
      expect(readSkills(`Melee ${typed}`)).toMatchObject([{ name: 'Melee', rank: n }])
    }),
    { seed: 5 },
  )
  for (const typed of ['', '－３', '２．５', '1e3', '0x10', '²', '1 2'])
    expect(() => readWhole(typed, 'Damage', 0, 9999), typed).toThrow('Damage must be a whole number')
})

test.each([
  [/localeCompare|Intl\.Collator/, 'shared/engine/text/typed-text.ts'],
  [/isComposing/, 'renderer/actions/shortcuts.ts'],
])('%s is written only in %s', (pattern, file) => {
  const sources = fs.globSync('{shared,renderer,electron}/**/*.{ts,vue}').map((path) => path.replaceAll('\\', '/'))
  expect(sources.filter((path) => pattern.test(fs.readFileSync(path, 'utf8')))).toEqual([file])
})
