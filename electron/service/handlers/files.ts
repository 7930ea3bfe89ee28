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

const waiting = new WeakMap<OpenCampaign, { ticket: number; pending: PendingImport }>()
let lastTicket = 0

function progressOf(service: Service): Progress {
  const { campaign } = service
  return (label, done, of) => {
    if (service.current !== campaign) refuse('The campaign was closed before that was done.')
    service.emit('event', { type: 'progress', label, done, of })
  }
}

const fileStem = (title: string) => path.parse(campaignFileName(title)).name

async function save(host: Host, name: string, bytes: Uint8Array, warnings: string[] = []) {
  return (await host.saveFile(name, bytes)) ? { name, warnings } : null
}

const TITLES = { csv: 'roster', json: 'data', md: 'journal' }

export const handlers = [
  handle(calls.previewImport, async (service, { files }) => {
    const { PendingImport } = await import('../../files/import')
    const { campaign } = service
    const given = files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }))
    const ticket = ++lastTicket
    const pending = await PendingImport.read(campaign, given, progressOf(service))
    // A slow preview must not take the place of one that was asked for after it.
    if (ticket > (waiting.get(campaign)?.ticket ?? 0)) waiting.set(campaign, { ticket, pending })
    return { ...pending.preview, ticket }
  }),

  handle(calls.runImport, (service, { ticket, choices: given, role }) => {
    const held = waiting.get(service.campaign)
    const { pending } = held?.ticket === ticket ? held : refuse('That preview is out of date. Choose the files again.')
    const choices = pending.choices(given)
    service.write((game) => pending.write(game, choices, role))
    waiting.delete(service.campaign)
    return tally(choices)
  }),

  handle(calls.dropImport, ({ current }) => {
    if (current) waiting.delete(current)
    return null
  }),

  handle(calls.exportData, async (service, { format }, host) => {
    const { exportBytes } = await import('../../files/export')
    const { campaign } = service
    const name = `${fileStem(campaign.record.name)} ${TITLES[format]}.${format}`
    return save(host, name, await exportBytes(campaign, format, progressOf(service)))
  }),

  handle(calls.printSheets, async (service, job, host) => {
    const { sheetsPdf } = await import('../../files/sheets')
    const { title, bytes, warnings } = await sheetsPdf(service.campaign, job, progressOf(service))
    return save(host, `${fileStem(title)}.pdf`, bytes, warnings)
  }),
]
