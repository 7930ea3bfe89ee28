import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { setTimeout as sleep } from 'node:timers/promises'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { App } from '../e2e/app.js'
import { integrityOf, withDatabase } from '../fixtures/campaign-files.js'

const PARTY = 6
const notesFor = (n) => `${n} ${'ink '.repeat(100 + (n % 50))}`

/** Command number `n`. What the campaign must hold follows from how many it has had. */
function commandFor(n, who) {
  if (n % 3 === 1) return ['editCharacters', { who, change: { notes: notesFor(n) } }]
  if (n % 3 === 2) return ['nextTurn', {}]
  return ['addCharacter', { name: `Number ${n}`, kind: 'template' }]
}

/** Checks that the file holds some number of whole commands and nothing else, and gives that number. */
function commandsIn(file, start) {
  assert.equal(integrityOf(file), 'ok')
  return withDatabase(file, (db) => {
    const one = (sql, ...values) =>
      db
        .prepare(sql)
        .pluck()
        .get(...values)
    const revision = one('SELECT revision FROM progress')
    const count = revision - start
    const notes = db.prepare(`SELECT data ->> 'notes' FROM characters WHERE kind = 'named'`).pluck().all()
    assert.deepEqual(notes, Array(PARTY).fill(count ? notesFor(count - ((count + 2) % 3)) : ''))
    assert.equal(one(`SELECT count(*) FROM characters WHERE name LIKE 'Number %'`), Math.floor(count / 3))
    const turns = one(`SELECT ((data ->> 'round') - 1) * ${PARTY} + json_array_length(data, '$.acted') FROM encounters`)
    assert.equal(turns, Math.floor((count + 1) / 3))
    assert.equal(one('SELECT count(*) FROM journal_search'), one('SELECT count(*) FROM journal'))

    const [move] = JSON.parse(one('SELECT data FROM steps ORDER BY id DESC')).moves
    assert.equal(move.serial, revision)
    for (const { table, id, after } of move.changes)
      assert.equal(one(`SELECT data FROM ${table} WHERE id = ?`, id), after)
    return count
  })
}

/** Works on a copy, so that it is the app that has to recover the file itself. */
function inspect(file, start) {
  const copy = `${file}.inspected`
  const midWrite = fs.existsSync(`${file}-journal`)
  fs.copyFileSync(file, copy)
  fs.rmSync(`${copy}-journal`, { force: true })
  if (midWrite) fs.copyFileSync(`${file}-journal`, `${copy}-journal`)
  return { midWrite, held: commandsIn(copy, start) }
}

async function setTheScene(app) {
  await app.call('newCampaign', { name: 'Soak', rules: 'saga-machine' })
  const who = []
  for (let n = 1; n <= PARTY; n++) who.push(...(await app.send('addCharacter', { name: `Walker ${n}` })).created)
  await app.send('startEncounter', { who })
  const { path: file } = await app.call('readBackups')
  return { who, file, start: withDatabase(file, (db) => db.prepare('SELECT revision FROM progress').pluck().get()) }
}

/** Kills the process that holds the database at random moments in a stream of commands and backups. */
export async function soak(kills, seed) {
  const random = xoroshiro128plus(seed)
  const app = await new App().start()
  try {
    const { who, file, start } = await setTheScene(app)
    const tally = { kills: 0, midWrite: 0, commands: 0, backups: 0 }
    while (tally.kills < kills) {
      let sent = tally.commands
      let acknowledged = sent
      let alive = true
      const sendNext = async () => {
        await app.send(...commandFor(++sent, who))
        acknowledged = sent
      }
      const stream = async () => {
        while (alive) await sendNext()
      }
      // A new process is slow over its first command, and most kills would otherwise fall in that one.
      await sendNext()
      const refused = stream()
      // Some backups finish among the commands, and others are cut short by the kill.
      const backup = uniformInt(random, 0, 7)
      if (backup === 0) await app.call('backUpNow')
      if (backup === 1) void app.call('backUpNow')
      await Promise.race([sleep(uniformInt(random, 1, 80)), refused])
      alive = false
      await app.kill()

      const { held, midWrite } = inspect(file, start)
      assert.ok(held >= acknowledged && held <= sent, `${acknowledged} acknowledged, ${sent} sent, ${held} held`)
      Object.assign(tally, { kills: tally.kills + 1, midWrite: tally.midWrite + midWrite, commands: held })
      await app.start()
    }

    const { backups, backupFolder } = await app.call('readBackups')
    for (const { key } of backups) {
      const plain = path.join(backupFolder, `${key}.tourniquet`)
      if (!fs.existsSync(plain)) fs.writeFileSync(plain, gunzipSync(fs.readFileSync(`${plain}.gz`)))
      commandsIn(plain, start)
    }
    return { ...tally, backups: backups.length }
  } finally {
    await app.stop()
  }
}
