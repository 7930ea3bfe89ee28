import fs from 'node:fs'
import path from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { commandIdOf } from '@shared/engine/records'
import { Gm } from '../fixtures/gm'
import { timed } from './support/statistics'

const COMBATANTS = 200
const TURNS = 500

/** The heaviest things that a GM can ask for, each once, from the call to its reply. */
export async function measure({ hugeCampaign }) {
  const huge = await hugeCampaign()
  const gm = new Gm()
  const copy = path.join(gm.folder, 'Bench.tourniquet')
  fs.copyFileSync(huge, copy)
  gm.service.open(copy)
  await gm.call('backUpNow')
  await gm.send('addNote', { text: 'The first write flushes the copy.' })

  const rows = []
  const time = async (name, target, work) => rows.push({ name, target, ms: await timed(work) })
  const groups = [{ name: 'Raider', count: COMBATANTS, sheet: { overrides: { health: 200 } } }]
  await time(`Start a fight of ${COMBATANTS}`, 100, () => gm.send('startEncounter', { groups }))
  const who = gm.records.encounter.order
  await time(`Damage to all ${COMBATANTS}`, 100, () => gm.send('damage', { who, amount: 2, type: 'cut' }))

  const commandId = commandIdOf(gm.records.feed.at(-1).id)
  for (let turn = 0; turn < TURNS; turn++) await gm.send('nextTurn')
  await time(`Undo back ${TURNS} turns`, 1_000, () => gm.call('undo', { to: commandId }))
  await time(`Redo ${TURNS} turns`, 1_000, () => gm.call('redo', { all: true }))
  await time(`Change a hit ${TURNS} turns back`, 1_000, () => gm.call('amend', { commandId, input: { amount: 1 } }))
  await time(`End a fight of ${COMBATANTS}`, 100, () => gm.send('endEncounter'))

  const everyone = (await gm.call('listRoster')).map(({ id }) => id)
  await time('Tag the whole roster', 1_000, () => gm.send('tagCharacters', { who: everyone, tags: ['Seen'], on: true }))

  const pauses = monitorEventLoopDelay({ resolution: 1 })
  pauses.enable()
  await time('Back up the huge campaign', undefined, () => gm.call('backUpNow'))
  pauses.disable()
  rows.push({ name: 'The longest that a command could wait for that backup', ms: pauses.max / 1e6 })
  gm.leave()
  return rows
}
