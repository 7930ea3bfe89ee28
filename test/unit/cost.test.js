// Speed is measured in test/bench. These guard its causes: what a command reads, what it sends, and how it is looked up.
import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/rules/games'
import { connectDisplay } from '../../electron/service/player-display'
import { stepsAsText } from '../../electron/storage/history'
import { newCampaign } from '../fixtures/campaigns'

const TYPE = { 'saga-machine': 'cut', 'these-lucky-stars': 'physical' }

async function fightIn(rules, { combatants, bystanders = 0, notes = 0 }) {
  const gm = await newCampaign(rules)
  gm.dice.otherwise.die = () => 3
  const { created } = await gm.send('startEncounter', {
    groups: [{ name: 'Raider', count: combatants, sheet: rules === 'saga-machine' ? {} : { armor: { def: 9 } } }],
  })
  if (bystanders)
    await gm.send('addCharacters', {
      drafts: Array.from({ length: bystanders }, (_, n) => ({ name: `Local ${n}`, side: 'neutral' })),
    })
  for (let n = 0; n < notes; n++) await gm.send('addNote', { text: `Rumour ${n}`, shared: false })
  return { gm, target: created[1] }
}

/** The rows that `act` reads, the bytes that it sends, and the SQL that it runs. */
async function costOf(gm, act) {
  const { file } = gm.service.campaign
  const cost = { rows: 0, statements: new Set() }
  const { image, sql } = file
  file.image = (...args) => (cost.rows++, image.apply(file, args))
  file.sql = (text) => (cost.statements.add(text), sql.call(file, text))
  const heard = gm.events.length
  await act()
  Object.assign(file, { image, sql })
  return { ...cost, bytes: JSON.stringify(gm.events.slice(heard)).length }
}

describe.each(GAMES.map(({ id }) => id))('%s', (rules) => {
  const ACTS = {
    'Next turn': ({ gm }) => gm.send('nextTurn'),
    'a hit': ({ gm, target }) => gm.send('damage', { who: [target], amount: 1, type: TYPE[rules] }),
    'an undo': ({ gm }) => gm.call('undo'),
  }

  async function costs(size) {
    const scene = await fightIn(rules, size)
    const all = {}
    for (const [name, act] of Object.entries(ACTS)) all[name] = await costOf(scene.gm, () => act(scene))
    return { all, ...scene }
  }

  test('a turn, a hit and an undo read as few rows among 200 combatants and 500 others as among 10', async () => {
    const small = await costs({ combatants: 10 })
    const large = await costs({ combatants: 200, bystanders: 500, notes: 100 })
    for (const name of Object.keys(ACTS)) {
      // The feed holds a fixed number of lines, so an undo may bring one back into it.
      expect(large.all[name].rows, name).toBeLessThanOrEqual(small.all[name].rows + 1)
      expect(large.all[name].rows, name).toBeLessThanOrEqual(12)
      expect(large.all[name].bytes, name).toBeLessThan(4_000)
    }
  })

  test('a hit on everyone stores and sends their states without their sheets, and so does its undo', async () => {
    const { gm } = await fightIn(rules, { combatants: 30 })
    const before = gm.rows()
    const hit = await costOf(gm, () =>
      gm.send('damage', { who: gm.records.encounter.order, amount: 1, type: TYPE[rules] }),
    )
    const [step] = stepsAsText(gm.service.campaign.file, 'undo')
    expect(step).not.toContain('weapons')
    expect(hit.rows).toBeLessThanOrEqual(3 * 30 + 12)
    await gm.call('undo')
    expect(gm.rows()).toEqual(before)
    const sent = gm.events.slice(-2).map(({ update }) => [update.states.length, update.characters.length])
    expect(sent).toEqual([
      [30, 0],
      [30, 0],
    ])
  })

  test('many steps are undone and redone exactly, with edits of the sheet between changes of state', async () => {
    const { gm, target } = await fightIn(rules, { combatants: 2 })
    const { commandId } = await gm.send('addNote', { text: 'Here', shared: false })
    const before = gm.rows()
    for (const name of ['Ada', 'Bo']) {
      await gm.send('damage', { who: [target], amount: 1, type: TYPE[rules] })
      await gm.send('editCharacters', { who: [target], change: { name } })
    }
    await gm.send('damage', { who: [target], amount: 1, type: TYPE[rules] })
    const after = gm.rows()
    await gm.call('undo', { to: commandId })
    expect(gm.rows()).toEqual(before)
    await gm.call('redo', { all: true })
    expect(gm.rows()).toEqual(after)
    expect(gm.character(target)).toEqual(gm.world.character(target))
  })

  test('none of their statements, nor the player display’s, reads through a table that grows', async () => {
    const { all, gm } = await costs({ combatants: 10 })
    const display = await costOf(gm, () => connectDisplay(gm.service, () => {}).close())
    const statements = [...Object.values(all), display].flatMap((cost) => [...cost.statements])
    const planOf = (text) =>
      gm.service.campaign.file.db.prepare(`EXPLAIN QUERY PLAN ${text.replaceAll('?', '1')}`).all()
    const steps = statements.flatMap(planOf).map(({ detail }) => detail)
    expect(steps.length).toBeGreaterThan(10)
    expect(steps.filter((step) => /^SCAN (characters|journal|steps|encounters)$|TEMP B-TREE/.test(step))).toEqual([])
  })
})
