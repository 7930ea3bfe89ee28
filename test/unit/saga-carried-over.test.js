import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { parseAnyCommand } from '@shared/command-bar/parse-any'
import { STARTER_ITEMS } from '@shared/rules/saga-machine/actions/common-actions'
import { hazardSteps } from '@shared/rules/saga-machine/actions/hazards'
import { shotsLeft } from '@shared/rules/saga-machine/combat/ammunition'
import { grammar } from '@shared/rules/saga-machine/grammar'
import { armed } from '../fixtures/armed'
import { newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, printed } from '../fixtures/files'
import { FORMATS_FOLDER } from '../fixtures/formats'

const shots = (character) => shotsLeft(character, character.sheet.weapons[0])

/** Ada has fired a burst, carries a Medkit, wears powered armor, and has been on fire for a round. */
async function midFight() {
  const fight = await armed(
    'Rifle 7 pi Hands 2 Auto 10 Shots 99 Range 50 adds On fire, Glare no damage Willpower adds Dazed',
  )
  const { gm, ada, shoot, nextRound } = fight
  const [rifle, glare] = gm.character(ada).sheet.weapons
  const hex = { kind: 'effect', effect: { title: 'Hexed, badly', traits: [{ kind: 'halveMove' }] } }
  const sheet = { armor: { powered: true }, weapons: [rifle, { ...glare, steps: [...glare.steps, hex] }] }
  await gm.send('editCharacter', { who: ada, change: { sheet, state: { items: STARTER_ITEMS.slice(0, 1) } } })
  await shoot([2, 3])
  await gm.send('befall', { who: [ada], name: 'On fire', steps: hazardSteps('On fire') })
  await nextRound()
  return fight
}

test.each(['csv', 'json'])('weapons and powered armor come back whole from %s', async (format) => {
  const { gm, ada } = await midFight()
  const other = await newCampaign()
  await importFiles(other, { [`party.${format}`]: await exported(gm, format) })
  const copy = everyone(other).find(({ name }) => name === 'Ada')
  expect(copy.sheet).toEqual(gm.character(ada).sheet)
  if (format === 'csv') return
  expect(shots(copy)).toBe(89)
  expect(copy.state).toMatchObject({
    items: [{ name: 'Medkit', uses: 3 }],
    injuries: [{ cause: 'On fire', ongoing: true }],
  })
})

test('the printed sheet has the shots left, the properties, the items and what an effect does', async () => {
  const { gm, ada } = await midFight()
  const text = (await printed(gm, { who: [ada] })).join(' ')
  for (const words of [
    '89 / 99',
    'Auto 10',
    'Range 50',
    'Powered',
    'Medkit',
    'On fire (ongoing)',
    '2 burning damage each round',
  ]) {
    expect(text).toContain(words)
  }
})

test('a typed attack says what it costs, and “ada reloads” offers what is not full', async () => {
  const { gm, ada } = await midFight()
  const read = (typed) =>
    parseAnyCommand(typed, { world: gm.world, grammar, roster: [], starters: [], selected: [] }).parses
  expect(read('ada attacks bo with rifle')).toMatchObject([{ explain: '1 AP · Shots 89 → 79' }])
  expect(read('ada attacks bo with rifle, single shot')).toMatchObject([
    { explain: '1 AP · Shots 89 → 88', request: { input: { single: true } } },
  ])
  const [{ label, explain, request }] = read('ada reloads')
  expect([label, explain]).toEqual(['Ada reloads Rifle', '1 AP'])
  await gm.send(request.name, request.input)
  expect(shots(gm.character(ada))).toBe(99)
})

test('a format 1 campaign keeps its Gear text and the GM’s own conditions, and its guns start full', async () => {
  const gm = await newCampaign()
  const own = {
    ...{ id: 9, title: 'Aiming', card: null, part: null, side: null, note: '', until: 'removed' },
    ...{ traits: [{ kind: 'boon', stats: ['dex'], count: 1 }], turns: 1, counting: false, regrown: 0 },
  }
  const file = path.join(gm.folder, 'old.db')
  fs.copyFileSync(path.join(FORMATS_FOLDER, '1-saga-machine.tourniquet'), file)
  const db = new Database(file)
  db.prepare(
    `UPDATE characters SET data = json_insert(data, '$.state.effects[#]', json(?)) WHERE name = 'Thessaly'`,
  ).run(JSON.stringify(own))
  db.close()
  await gm.call('openCampaignCopy', { name: 'Old', base64: fs.readFileSync(file, 'base64') })

  expect(gm.named('Ilsabet')).toMatchObject({ gear: 'Surgical kit, hand lamp', state: { items: [] } })
  const { id, state } = gm.named('Thessaly')
  expect(state.effects).toEqual([own])
  await gm.send('editCharacter', { who: id, change: { state: { ap: 3 } } })
  gm.dice.load({ attack: [1, 2] }, ['2♠'])
  await gm.send('attack', { attacker: id, weapon: 0, who: [gm.named('Raider 1').id] })
  expect([shots(gm.character(id)), gm.character(id).state.ap]).toEqual([5, 2])
})
