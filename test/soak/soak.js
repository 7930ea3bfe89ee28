import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { brotliDecompressSync, inflateSync } from 'node:zlib'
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
function commandsIn(file, start, restored) {
  assert.equal(integrityOf(file), 'ok')
  return withDatabase(file, (db) => {
    const one = (sql, ...values) =>
      db
        .prepare(sql)
        .pluck()
        .get(...values)
    // A restore raises the revision, so the commands are counted by their undo steps.
    const count = one('SELECT max(id) FROM steps') - start
    const notes = db.prepare(`SELECT data ->> 'notes' FROM characters WHERE kind = 'named'`).pluck().all()
    assert.deepEqual(notes, Array(PARTY).fill(count ? notesFor(count - ((count + 2) % 3)) : ''))
    assert.equal(one(`SELECT count(*) FROM characters WHERE name LIKE 'Number %'`), Math.floor(count / 3))
    const turns = one(`SELECT ((data ->> 'round') - 1) * ${PARTY} + json_array_length(data, '$.acted') FROM encounters`)
    assert.equal(turns, Math.floor((count + 1) / 3))
    assert.equal(one('SELECT count(*) FROM journal_search'), one('SELECT count(*) FROM journal'))

    const [move] = JSON.parse(inflateSync(one('SELECT data FROM steps ORDER BY id DESC'))).commands
    const revision = one('SELECT revision FROM progress')
    assert.ok(restored ? move.commandId <= revision : move.commandId === revision)
    const longText = (_reference, hash) => one('SELECT text FROM step_texts WHERE hash = ?', hash)
    for (const { table, id, after, states } of move.changes) {
      const held = states
        ? `SELECT data -> 'state' FROM characters WHERE id = ?`
        : `SELECT data FROM ${table} WHERE id = ?`
      assert.equal(one(held, id), (states?.[1] ?? after).replace(/\0(\w+)\0/g, longText))
    }
    return count
  })
}

/** Works on a copy, so that it is the app that has to recover the file itself. */
function inspect(file, start, restored) {
  const copy = `${file}.inspected`
  const midWrite = fs.existsSync(`${file}-journal`)
  fs.copyFileSync(file, copy)
  fs.rmSync(`${copy}-journal`, { force: true })
  if (midWrite) fs.copyFileSync(`${file}-journal`, `${copy}-journal`)
  return { midWrite, held: commandsIn(copy, start, restored) }
}

async function setTheScene(app) {
  await app.call('newCampaign', { name: 'Soak', rules: 'saga-machine' })
  const who = []
  for (let n = 1; n <= PARTY; n++) who.push(...(await app.send('addCharacter', { name: `Walker ${n}` })).created)
  await app.send('startEncounter', { who })
  const { path: file } = await app.call('readBackups')
  return { who, file, start: withDatabase(file, (db) => db.prepare('SELECT max(id) FROM steps').pluck().get()) }
}

/** Kills the app in the middle of a restore, and gives how many commands the file then holds. */
async function killDuringRestore(app, random, { file, start }, commands, sendNext) {
  const timed = async (...call) => {
    const began = performance.now()
    await app.call(...call)
    return Math.ceil(performance.now() - began)
  }
  const newest = async () => (await app.call('readBackups')).backups[0]
  await app.call('backUpNow')
  // Restoring the present state changes nothing, and shows over how long the kills should be spread.
  const span = await timed('restoreBackup', { key: (await newest()).key })
  const { key } = await newest()
  await sendNext()
  const { mark: replaced } = await app.call('readBackups')

  let acknowledged = false
  const restoring = app.call('restoreBackup', { key }).then(() => (acknowledged = true))
  await Promise.race([sleep(uniformInt(random, 0, span)), restoring])
  await app.kill()
  const { held } = inspect(file, start, true)
  assert.ok(
    held === commands || (held === commands + 1 && !acknowledged),
    `${held} held after a restore to ${commands}`,
  )

  await app.start()
  const { backups } = await app.call('readBackups')
  if (held === commands)
    assert.ok(
      backups.some(({ mark }) => mark === replaced),
      'What was replaced has no backup',
    )
  assert.deepEqual(
    fs.readdirSync(path.dirname(file)).filter((name) => name.includes('.draft')),
    [],
  )
  return held
}

/** Kills the process that holds the database at random moments in a stream of commands, backups and restores. */
export async function soak(kills, seed) {
  const random = xoroshiro128plus(seed)
  const app = await new App().start()
  try {
    const { who, file, start } = await setTheScene(app)
    const tally = { kills: 0, midWrite: 0, midRestore: 0, commands: 0, backups: 0 }
    while (tally.kills < kills) {
      let sent = tally.commands
      let acknowledged = sent
      let alive = true
      const sendNext = async () => {
        await app.send(...commandFor(++sent, who))
        acknowledged = sent
      }
      if (tally.kills % 4 === 3) {
        const commands = await killDuringRestore(app, random, { file, start }, sent, sendNext)
        Object.assign(tally, { kills: tally.kills + 1, midRestore: tally.midRestore + 1, commands })
        continue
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
      if (!fs.existsSync(plain)) fs.writeFileSync(plain, brotliDecompressSync(fs.readFileSync(`${plain}.br`)))
      commandsIn(plain, start, true)
    }
    return { ...tally, backups: backups.length }
  } finally {
    await app.stop()
  }
}
