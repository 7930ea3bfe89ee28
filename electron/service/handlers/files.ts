import path from 'node:path'
import * as calls from '@shared/api/calls/files'
import { refuse } from '@shared/engine/refusal'
import { tally } from '@shared/files/preview'
import type { PendingImport } from '../../files/import'
import type { Progress } from '../../files/progress'
import { handle } from '../handler'
import type { Host } from '../host'
import { campaignFileName } from '../known-campaigns'
import type { OpenCampaign } from '../open-campaign'
import type { Service } from '../service'

// The code in electron/files is loaded only when it is needed.

interface Desk {
  /** Of each kind of job, only the newest is wanted. */
  wanted: Partial<Record<calls.FileJob, number>>
  /** What the newest import's preview has read. */
  pending?: PendingImport
}

const desks = new WeakMap<OpenCampaign, Desk>()
let lastTicket = 0

function deskOf(campaign: OpenCampaign): Desk {
  const deck = desks.get(campaign) ?? { wanted: {} }
  desks.set(campaign, deck)
  return deck
}

function drop(campaign: OpenCampaign, job: calls.FileJob): void {
  const deck = deskOf(campaign)
  deck.wanted[job] = undefined
  if (job === 'import') deck.pending = undefined
}

const PROGRESS_EVERY_MS = 100

/** Begins a job in place of any other of its kind. An export has no kind, and runs to its end. */
function begin(service: Service, job?: calls.FileJob) {
  const { campaign } = service
  const ticket = ++lastTicket
  const deck = deskOf(campaign)
  if (job) {
    drop(campaign, job)
    deck.wanted[job] = ticket
  }
  function checkWanted() {
    if (service.current !== campaign) refuse('The campaign was closed before that was done.')
    if (job && deck.wanted[job] !== ticket) refuse('That was cancelled.')
  }
  let told = performance.now()
  const progress: Progress = (label, done, of) => {
    checkWanted()
    if (performance.now() - told < PROGRESS_EVERY_MS) return
    told = performance.now()
    service.emit('event', { type: 'progress', label, done, of })
  }
  return { campaign, deck, ticket, progress, checkWanted }
}

const fileStem = (title: string) => path.parse(campaignFileName(title)).name

async function save(host: Host, name: string, bytes: Uint8Array, warnings: string[] = []) {
  return (await host.saveFile(name, bytes)) ? { name, warnings } : null
}

const TITLES = { csv: 'roster', json: 'data', md: 'journal' }

export const handlers = [
  handle(calls.previewImport, async (service, { files }) => {
    const { campaign, deck, ticket, progress, checkWanted } = begin(service, 'import')
    const { PendingImport } = await import('../../files/import')
    const given = files.map(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, 'base64') }))
    const pending = await PendingImport.read(campaign, given, progress)
    checkWanted()
    deck.pending = pending
    return { ...pending.preview, ticket }
  }),

  handle(calls.runImport, (service, { ticket, choices: given, roles, taken }) => {
    const { wanted, pending } = deskOf(service.campaign)
    if (!pending || wanted.import !== ticket) return refuse('That preview is out of date. Choose the files again.')
    const choices = pending.choices(given, taken)
    service.write((context) => pending.write(context, choices, roles, taken))
    drop(service.campaign, 'import')
    return tally(choices)
  }),

  handle(calls.dropFileJob, ({ current }, { job }) => {
    if (current) drop(current, job)
    return null
  }),

  handle(calls.exportData, async (service, { format }, host) => {
    const { campaign, progress } = begin(service)
    const { exportBytes } = await import('../../files/export')
    const name = `${fileStem(campaign.record.name)} ${TITLES[format]}.${format}`
    return save(host, name, await exportBytes(campaign, format, progress))
  }),

  handle(calls.printSheets, async (service, job, host) => {
    const { campaign, progress, checkWanted } = begin(service, 'print')
    const { sheetsPdf } = await import('../../files/sheets')
    const { title, bytes, warnings } = await sheetsPdf(campaign, job, progress)
    checkWanted()
    return save(host, `${fileStem(title)}.pdf`, bytes, warnings)
  }),
]
