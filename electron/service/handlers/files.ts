import path from 'node:path'
import * as calls from '@shared/api/calls/files'
import { beginUpload, uploadPart } from '@shared/api/calls/uploads'
import { Refusal, refuse } from '@shared/engine/refusal'
import { OUT_OF_DATE } from '@shared/files/preview'
import { writeImport } from '../../files/write-import'
import { asBuffer } from '../../jobs/messages'
import { THREADS } from '../../jobs/threads'
import type { Change } from '../../storage/changes'
import { handle, JsonText } from '../handler'
import type { Host } from '../host'
import { campaignFileName } from '../known-campaigns'
import type { Service } from '../service'

let lastTicket = 0

const fileStem = (title: string) => path.parse(campaignFileName(title)).name

async function save(host: Host, name: string, bytes: Uint8Array, warnings: string[] = []) {
  return (await host.saveFile(name, asBuffer(bytes))) ? { name, warnings } : null
}

const savePdf = (host: Host, pdf: { title: string; bytes: Uint8Array; warnings: string[] }) =>
  save(host, `${fileStem(pdf.title)}.pdf`, pdf.bytes, pdf.warnings)

const TITLES = { csv: 'roster', json: 'data', md: 'journal' }

/** What each service's newest preview has read stays on the import thread, under this ticket. */
const previews = new WeakMap<Service, { ticket: number; signal: AbortSignal }>()

/** Whether an update was merged with a character who has since been edited or removed. */
function isOvertaken(merged: { who: number | null }[], changes: Change[]): boolean {
  const edited = changes.filter(({ table, states }) => ['characters', 'imports'].includes(table) && !states)
  const ids = new Set<number | null>(edited.map(({ id }) => id))
  return merged.some(({ who }) => ids.has(who))
}

export const handlers = [
  handle(beginUpload, ({ uploads }, { size }) => uploads.begin(size)),

  handle(uploadPart, ({ uploads }, { upload, base64 }) => {
    uploads.add(upload, base64)
    return null
  }),

  handle(calls.previewImport, async (service, { files: sent }) => {
    const signal = service.jobs.begin('import')
    const ticket = ++lastTicket
    previews.set(service, { ticket, signal })
    const release = THREADS.import.hold()
    signal.addEventListener('abort', () => void THREADS.import.run('forgetImport', ticket).then(release, release))
    const files = sent.map((file) => ({ name: file.name, modified: file.modified, bytes: service.uploads.take(file) }))
    return new JsonText(await service.jobs.run(THREADS.import, 'previewImport', { ticket, files }, signal))
  }),

  handle(calls.runImport, async (service, decisions) => {
    const preview = previews.get(service)
    if (preview?.ticket !== decisions.ticket || preview.signal.aborted) return refuse(OUT_OF_DATE)
    for (;;) {
      const changes: Change[] = []
      const note = (changed: Change[] | null) => changed?.forEach((change) => changes.push(change))
      const { campaign } = service
      const { generation } = campaign
      service.on('changed', note)
      const plan = await service.jobs
        .run(THREADS.import, 'planImport', decisions, preview.signal)
        .finally(() => service.off('changed', note))
      preview.signal.throwIfAborted()
      if (campaign.generation !== generation || isOvertaken([...plan.characters, ...plan.unchanged], changes)) continue
      service.write((context) => writeImport(context, plan))
      service.jobs.drop('import', new Refusal(OUT_OF_DATE))
      return plan.tally
    }
  }),

  handle(calls.prepareFileJob, (_service, { job }) => THREADS[job].run('prepare', job)),

  handle(calls.dropFileJob, ({ jobs }, { job }) => {
    jobs.drop(job)
    return null
  }),

  handle(calls.exportData, async ({ campaign, jobs }, { format }, host) => {
    const name = `${fileStem(campaign.record.name)} ${TITLES[format]}.${format}`
    return save(host, name, await jobs.run(THREADS.export, 'exportData', format))
  }),

  handle(calls.printPages, async ({ jobs }, job, host) =>
    savePdf(host, await jobs.run(THREADS.print, 'printPages', job, jobs.begin('print'))),
  ),

  handle(calls.printSheets, async ({ jobs }, job, host) =>
    savePdf(host, await jobs.run(THREADS.print, 'printSheets', job, jobs.begin('print'))),
  ),
]
