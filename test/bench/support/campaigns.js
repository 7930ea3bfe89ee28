import fs from 'node:fs'
import fc from 'fast-check'
import { IDS_PER_COMMAND } from '@shared/engine/records'
import { ruleSet } from '@shared/rules/games'
import { Gm } from '../../fixtures/gm'
import { commandFor, IN_A_FIGHT, moves, play } from '../../fixtures/random-play'

const CHARACTERS = 2_000
const JOURNAL_LINES = 200_000

/** Plays real fights, then repeats their journal until it is years long. */
async function grow(gm) {
  const { file } = gm.service.campaign
  const bestiary = await ruleSet(gm.records.campaign.rules).bestiary()
  for (let n = 0; n < CHARACTERS; n++) {
    const creature = bestiary[n % bestiary.length]
    await gm.add(`${creature.name} of the ${n}th`, {
      ...creature,
      name: `${creature.name} ${n}`,
      kind: n % 4 ? 'named' : 'template',
      side: 'enemy',
    })
  }
  for (const drawn of fc.sample(
    moves(
      IN_A_FIGHT.filter((name) => name !== 'side'),
      60,
    ),
    { seed: 1, numRuns: 30 },
  )) {
    await play(gm, ['startEncounter', { groups: [{ name: 'Raider', count: 8 }] }])
    for (const move of drawn) await play(gm, commandFor(gm, move))
    await play(gm, ['endEncounter', {}])
  }

  const played = gm.rows().journal.map((row) => JSON.parse(row))
  const { revision } = file
  const repeats = Math.ceil(JOURNAL_LINES / played.length)
  file.transaction(() => {
    for (let repeat = 1; repeat < repeats; repeat++) {
      const lines = played.map((line) => ({ ...line, id: line.id + repeat * revision * IDS_PER_COMMAND }))
      file.apply(lines.map((line) => ({ table: 'journal', id: line.id, before: null, after: JSON.stringify(line) })))
    }
    file.sql('UPDATE progress SET revision = ?').run(revision * (repeats + 1))
  })
}

/** Writes a game's demo with its fight over, as it is or grown huge. */
export async function writeCampaign(path, rules, huge) {
  const gm = new Gm()
  await gm.call('openDemo', { rules })
  await gm.send('endEncounter')
  const { file } = gm.service.campaign
  file.db.pragma('synchronous = OFF')
  if (huge) await grow(gm)
  fs.copyFileSync(file.path, path)
  gm.leave()
}
