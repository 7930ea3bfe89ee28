import fs from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import Papa from 'papaparse'
import writeWorkbook from 'write-excel-file/node'
import { PART_BYTES } from '@shared/api/calls/uploads'
import { everyone, exported, importFiles, SCRIPTS } from '../fixtures/files.js'
import { ODILE } from '../fixtures/foundry'
import { Gm } from '../fixtures/gm.js'
import { MARISOL } from '../fixtures/official-sheet'
import { onEachDemo } from './support/demos'
import { fightOf } from './support/scene'
import { quantile, timed } from './support/statistics'

const LONGEST_WAIT_MS = 16
/** Between one command's reply and the next command, so that no stall of the target's length goes unseen. */
const PAUSE_MS = 4

async function measureGame(gm, { name }) {
  const party = everyone(gm).filter(({ side }) => side === 'party')
  const who = Array.from({ length: 6 }, (_, i) => party[i % party.length].id)
  const pdf = await timed(() => gm.call('printSheets', { who }))

  const file = { 'crowd.csv': crowd(await exported(gm, 'csv'), 1_000) }
  return [
    { name: `A PDF of 6 characters, ${name}`, ms: pdf, target: 1_000 },
    {
      name: `Preview and import 1,000 characters, ${name}`,
      ms: await timed(() => importFiles(gm, file)),
      target: 2_000,
    },
  ]
}

/** Each is timed once and cold, as a GM meets it: the first PDF includes starting its thread, and loading its code and fonts. */
export const measure = () => onEachDemo(measureGame)

/** A roster's spreadsheet, with its first character many times over. */
function crowd(csv, count) {
  const [header, row] = csv.split('\r\n')
  const rows = Array.from({ length: count }, (_, i) => row.replace(/^[^,]*,[^,]*,party/, `Extra ${i},,enemy`))
  return [header, ...rows].join('\n')
}

const FROM_ITS_TOOL = {
  'saga-machine': (name) => ({ ...ODILE, name }),
  'these-lucky-stars': (characterName) => ({ ...MARISOL, characterName }),
}

/** Each file's parts in base64, made beforehand so that this process is free to time commands. */
const inParts = (files) =>
  Object.entries(files).map(([name, content]) => {
    const bytes = Buffer.from(content)
    const part = (_, i) => bytes.toString('base64', i * PART_BYTES, (i + 1) * PART_BYTES)
    return { name, size: bytes.length, parts: Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, part) }
  })

async function preview(app, files) {
  const sent = []
  for (const { name, size, parts } of files) {
    const upload = await app.call('beginUpload', { size })
    for (const base64 of parts) await app.call('uploadPart', { upload, base64 })
    sent.push({ name, upload })
  }
  const { entries, problems } = await app.call('previewImport', { files: sent })
  if (!entries.length || problems.length) throw new Error(`${files[0].name} was not read. ${problems[0]}`)
}

/** Plays on for as long as the job takes. A command's wait is its whole round trip, the command itself included. */
async function waitsDuring(app, job) {
  const waits = []
  let isOver = false
  const running = timed(job).finally(() => (isOver = true))
  running.catch(() => {})
  while (!isOver) {
    waits.push(await timed(() => app.send('nextTurn')))
    await setTimeout(PAUSE_MS)
  }
  return { waits, took: await running }
}

export async function measureCampaign({ campaign, rules, huge }) {
  const { app } = await fightOf(10, campaign, rules)
  try {
    const files = await filesFor(rules, huge, campaign)
    for (const name of [SCRIPTS.Chinese, SCRIPTS.Japanese, SCRIPTS.Korean]) await app.send('addCharacter', { name })
    const jobs = {
      'no job': () => setTimeout(1_000),
      'a backup': () => app.call('backUpNow'),
      'Save a copy': () => app.call('saveCopy'),
      'a PDF of the party, with CJK names': () => app.call('printSheets', { who: 'party' }),
      'exporting the roster': () => app.call('exportData', { format: 'csv' }),
      'exporting all data': () => app.call('exportData', { format: 'json' }),
      'exporting the journal': () => app.call('exportData', { format: 'md' }),
    }
    for (const [what, given] of Object.entries(files)) jobs[`reading ${what}`] = () => preview(app, given)

    await waitsDuring(app, () => setTimeout(500))
    const rows = []
    for (const [what, job] of Object.entries(jobs)) {
      const { waits, took } = await waitsDuring(app, job)
      const [ms, median] = [Math.max(...waits), quantile(waits, 0.5)]
      const note = `${ms.toFixed(1)} ms (median ${median.toFixed(1)} of ${waits.length}, in ${(took / 1_000).toFixed(2)} s)`
      const goal = what !== 'no job' && { target: LONGEST_WAIT_MS, met: ms <= LONGEST_WAIT_MS }
      rows.push({ name: `Longest wait during ${what}`, note, ...goal })
    }
    return rows
  } finally {
    await app.stop()
  }
}

async function filesFor(rules, huge, campaign) {
  const gm = new Gm()
  try {
    await gm.call('openDemo', { rules })
    const count = huge ? 2_000 : 10
    const csv = crowd(await exported(gm, 'csv'), count)
    const data = JSON.parse(await exported(gm, 'json'))
    const characters = Array.from({ length: count }, (_, i) => ({
      ...data.characters[0],
      id: i + 1,
      name: `Extra ${i}`,
    }))
    const actors = Array.from({ length: count / 5 }, (_, i) => [
      `${i}.json`,
      JSON.stringify(FROM_ITS_TOOL[rules](`Actor ${i}`)),
    ])
    return {
      'a CSV file': inParts({ 'crowd.csv': csv }),
      'a workbook': inParts({ 'crowd.xlsx': await writeWorkbook(Papa.parse(csv).data).toBuffer() }),
      'Foundry’s or the sheet’s files': inParts(Object.fromEntries(actors)),
      'our JSON': inParts({ 'crowd.json': JSON.stringify({ ...data, characters }, null, 2) }),
      'another campaign': inParts({ 'other.tourniquet': fs.readFileSync(campaign) }),
    }
  } finally {
    gm.leave()
  }
}
