// Writes a campaign of each game in the present format, for every later build to prove that it can open.
// Run it once for each new format. The files of a format that has been released are never made again.
import fs from 'node:fs'
import { GAMES } from '@shared/rules/games'
import { MIGRATIONS } from '../electron/storage/schema'
import { factsOf, FORMATS_FOLDER } from '../test/fixtures/formats'
import { Gm } from '../test/fixtures/gm'
import { commandFor, play } from '../test/fixtures/random-play'

async function must(gm, command) {
  if (!(await play(gm, command))) throw new Error(`${JSON.stringify(command)} was refused.`)
}

/** A finished fight, a day's rest, a plan, a prepared fight, and a fight in progress with a step to redo. */
async function playSomeEvenings(gm, rules) {
  await must(gm, ['startEvening', {}])
  for (const [target, amount] of [
    [0, 6],
    [1, 10],
    [2, 7],
    [5, 9],
  ]) {
    await must(gm, commandFor(gm, ['hit', target, 0, amount]))
    for (let n = 0; n < 3; n++) await must(gm, ['nextTurn', {}])
  }
  await must(gm, ['addNote', { text: 'Źdźisław owes us a boat.' }])
  await must(gm, ['endEncounter', {}])
  for (const who of gm.records.characters.keys()) await play(gm, ['dealWithDanger', { who: [who] }])

  const [{ id: rest }] = rules.downtime.rests
  await must(gm, [
    'editPlan',
    { put: [{ kind: 'rest', who: null, day: 1, days: 7, rest }], set: { title: 'Lying low' } },
  ])
  await must(gm, ['advanceDays', { days: 1 }])
  await must(gm, ['prepareEncounter', { name: 'The toll bridge' }])

  const who = [...gm.records.characters.keys()]
  await must(gm, ['startEncounter', { name: 'Raiders at dusk', who, groups: [{ name: 'Raider', count: 2 }] }])
  await must(gm, ['nextTurn', {}])
  await must(gm, ['nextTurn', {}])
  await gm.call('undo')
}

fs.mkdirSync(FORMATS_FOLDER, { recursive: true })
for (const rules of GAMES) {
  const gm = new Gm()
  await gm.call('openDemo', { rules: rules.id })
  await playSomeEvenings(gm, rules)

  const stem = `${FORMATS_FOLDER}/${MIGRATIONS.length}-${rules.id}`
  fs.copyFileSync(gm.service.campaign.file.path, `${stem}.tourniquet`)
  fs.writeFileSync(`${stem}.json`, `${JSON.stringify(factsOf(gm), null, 2)}\n`)
  console.log(`${stem}.tourniquet`)
  gm.leave()
}
