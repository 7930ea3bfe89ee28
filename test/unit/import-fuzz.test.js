import fs from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { demoCampaign } from '../fixtures/campaigns'
import { exported, preview, printed } from '../fixtures/files'
import { ODILE } from '../fixtures/foundry'
import { MARISOL } from '../fixtures/official-sheet'

const RUNS = { seed: 6, numRuns: 60 }

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(-1, 2.5, 1e21, '', '7', '__proto__', '\uD800', 'x'.repeat(300), undefined),
)

/** The JSON with a few of its values, at any depth, replaced. */
const bentJson = (json) =>
  fc
    .array(fc.tuple(fc.array(fc.nat(), { minLength: 6, maxLength: 6 }), fc.nat(5), oddValue), { maxLength: 3 })
    .map((bends) => {
      const bent = structuredClone(json)
      for (const [turns, depth, value] of bends) {
        let holder = bent
        for (const [i, turn] of turns.entries()) {
          const keys = Object.keys(holder)
          const key = keys[turn % keys.length]
          if (i < depth && holder[key] && typeof holder[key] === 'object') holder = holder[key]
          else {
            holder[key] = structuredClone(value)
            break
          }
        }
      }
      return bent
    })

const scrap = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.constantFrom('"', ',', ';', '\n', '\t', '-', '9999999999', '(', '/', '=').map((text) => Buffer.from(text)),
)

/** The bytes with a few stretches overwritten. */
const bentBytes = (bytes) =>
  fc.array(fc.tuple(fc.nat(bytes.length - 1), scrap), { minLength: 1, maxLength: 4 }).map((bends) => {
    const bent = Buffer.from(bytes)
    for (const [at, patch] of bends) Buffer.from(patch).copy(bent, at)
    return bent
  })

describe.each([
  ['saga-machine', ODILE],
  ['these-lucky-stars', MARISOL],
])('%s', (rules, character) => {
  test.each([
    ['its tool’s JSON', async () => bentJson(character)],
    ['our JSON', async (gm) => bentJson(JSON.parse(await exported(gm, 'json')))],
    ['a CSV', async (gm) => bentBytes(Buffer.from(await exported(gm, 'csv')))],
    ['a campaign file', async (gm) => bentBytes(fs.readFileSync(gm.service.campaign.file.path))],
  ])('%s, damaged at random, gives characters that import or a plain sentence', async (_, damaged) => {
    const gm = await demoCampaign(rules)
    const before = gm.rows()
    let imports = 0
    const property = fc.asyncProperty(await damaged(gm), async (file) => {
      const { ticket, entries, problems } = await preview(gm, { file })
      expect(entries.length + problems.length).toBeGreaterThan(0)
      for (const problem of problems) expect(problem).toMatch(/^file[,:] .*\.$/s)
      if (!entries.length) return
      await gm.call('runImport', { ticket, choices: entries.map(({ match }) => (match ? 'update' : 'add')) })
      if (imports++ % 30 === 0) await printed(gm, { who: 'party' })
      await gm.call('undo')
    })
    await fc.assert(property, RUNS)
    expect(imports).toBeGreaterThan(10)
    expect(gm.rows()).toEqual(before)
  })
})
