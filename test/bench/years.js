import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { mock } from 'node:test'
import { ruleSet } from '@shared/rules/games'
import { surplus } from '../../electron/storage/thinning'
import { Gm } from '../fixtures/gm'
import { play } from '../fixtures/random-play'

const EVENINGS = 150
const ROUNDS = 5
const FOES = 6
const PORTRAIT_BYTES = 40_000
const HALF_HOUR_MS = 1_800_000
const WEEK_MS = 7 * 48 * HALF_HOUR_MS
const MB = 2 ** 20

const everyone = (gm) => [...gm.records.characters.values()]
const party = (gm) => everyone(gm).filter(({ side }) => side === 'party')
const prose = (words) => Array.from({ length: words }, () => randomBytes(3).toString('hex')).join(' ')

/** Every turn is an attack on the other side. */
async function fight(gm, sheet) {
  await play(gm, ['startEncounter', { groups: [{ name: 'Raider', count: FOES, sheet }] }])
  for (let n = 0; gm.records.encounter.round <= ROUNDS && n < 200; n++) {
    const attacker = gm.character(gm.records.encounter.turn)
    const targets = everyone(gm).filter(({ side }) => (side === 'enemy') !== (attacker?.side === 'enemy'))
    if (attacker)
      await play(gm, ['attack', { attacker: attacker.id, weapon: 0, who: [targets[n % targets.length].id] }])
    await play(gm, ['nextTurn', {}])
  }
  await play(gm, ['endEncounter', {}])
}

/** Two fights, a new NPC, a portrait that is given or replaced, longer notes, and a week's rest. */
async function playEvening(gm, evening, foe, fresh) {
  await play(gm, ['startEvening', {}])
  for (let n = 0; n < 2; n++) await fight(gm, foe)
  const portrait = await gm.call('storePortrait', { base64: `/9j/${randomBytes(PORTRAIT_BYTES).toString('base64')}` })
  const npc = await gm.add(`Stranger ${evening}`, { side: 'neutral', sheet: foe, notes: prose(80) })
  const { id, notes } = party(gm)[evening % fresh.length]
  await gm.send('editCharacters', { who: [evening % 2 ? npc : id], change: { portrait } })
  await gm.send('editCharacters', { who: [id], change: { notes: `${notes} ${prose(40)}` } })
  await play(gm, ['advanceDays', { days: 7 }])

  // The dead would fight no more, and write no journal.
  gm.service.write(({ file }) => {
    const changes = fresh.map(({ id, state }) => {
      const before = file.image('characters', id)
      return { table: 'characters', id, before, after: JSON.stringify({ ...JSON.parse(before), state }) }
    })
    file.apply(changes)
    return changes
  })
}

/** The times of the backups that are left after eight on every evening. Only these are made, to keep the run short. */
function backupTimes() {
  const first = Date.UTC(2030, 0, 10, 12)
  const all = Array.from({ length: EVENINGS * 8 }, (_, n) => {
    const evening = Math.floor(n / 8)
    return { evening, reason: 'playing', time: first + evening * WEEK_MS + (n % 8) * HALF_HOUR_MS }
  })
  const gone = new Set(surplus(all.toReversed()))
  return all.filter((backup) => !gone.has(backup))
}

const bytesIn = (folder) =>
  fs.globSync('*/*', { cwd: folder }).reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0)

export async function measure() {
  const gm = new Gm()
  try {
    await gm.call('openDemo', { rules: 'saga-machine' })
    await gm.send('endEncounter')
    const { backups, campaign } = gm.service
    const foe = (await ruleSet('saga-machine').bestiary()).find(({ sheet }) => sheet.weapons?.length).sheet
    const [fresh, due] = [party(gm), backupTimes()]

    for (let evening = 0; evening < EVENINGS; evening++) {
      campaign.file.db.pragma('synchronous = OFF')
      await playEvening(gm, evening, foe, fresh)
      campaign.tidy()
      for (const { time } of due.filter((backup) => backup.evening === evening)) {
        await play(gm, ['startEvening', {}])
        const clock = mock.method(Date, 'now', () => time)
        await gm.call('backUpNow').finally(() => clock.mock.restore())
      }
      gm.events.length = 0
    }

    const [file, kept] = [fs.statSync(campaign.file.path).size / MB, bytesIn(backups.folder) / MB]
    const list = backups.of(campaign.file.db)
    return [
      {
        name: `The file after ${EVENINGS} evenings of two fights, under 35 MB`,
        met: file <= 35,
        note: `${file.toFixed(1)} MB, ${list[0].journalLines} journal lines`,
      },
      { name: 'All its backups, under 300 MB', met: kept <= 300, note: `${kept.toFixed(0)} MB in ${list.length}` },
    ]
  } finally {
    gm.leave()
  }
}
