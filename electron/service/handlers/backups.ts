import fs from 'node:fs'
import path from 'node:path'
import * as calls from '@shared/api/calls/backups'
import { refuse } from '@shared/engine/refusal'
import { contentsIn } from '../../storage/backups'
import { openDatabase } from '../../storage/database'
import { onFile, type FileFault } from '../../storage/faults'
import { putInPlace, withCopy, type Fill } from '../../storage/restore'
import { salvage } from '../../storage/salvage'
import { freePath } from '../../storage/whole-file'
import { handle } from '../handler'
import type { Service } from '../service'

const scheduleOf = (service: Service) => service.schedules.get(service.campaign) ?? refuse('No campaign is open.')

async function restore(service: Service, key: string): Promise<void> {
  service.watch.check()
  const { campaign, backups } = service
  const { file } = campaign
  const backup = backups.of(file.db).find((other) => other.key === key) ?? refuse('That backup is no longer there.')
  const { mark, revision } = file

  // The copy comes first, since the backup of the present state may thin the chosen one away.
  await withCopy(
    (copy) => backups.copyOut(backup, copy),
    file.path,
    revision,
    async (copy) => {
      await scheduleOf(service).take('restore')
      await service.jobs.stop()
      service.watch.check()
      if (service.current !== campaign || file.mark !== mark)
        refuse('The campaign changed just then, so it was not restored.')
      service.release(campaign)
      service.current = null
      try {
        putInPlace(copy, fs.existsSync(file.path) ? fs.realpathSync(file.path) : file.path)
      } finally {
        service.openOrExplain(file.path)
      }
    },
  )
}

/** Only a damaged or missing file gives up its place. Any other stays as it is, and the backup goes beside it. */
function placeForRescue({ known }: Service, { kind, file }: FileFault): string {
  const exists = fs.existsSync(file)
  if (!fs.existsSync(path.dirname(file))) return known.freePath(path.parse(file).name)
  return kind === 'damaged' || !exists ? file : freePath(file, ' (restored)')
}

async function salvageable({ fault, backups }: Service): Promise<calls.Contents | null> {
  if (fault?.kind !== 'damaged') return null
  const copy = backups.draft()
  try {
    if (!(await salvage(fault.file, copy))) return null
    const db = openDatabase(copy, () => {})
    const contents = contentsIn(db)
    db.close()
    return contents
  } finally {
    fs.rmSync(copy, { force: true })
  }
}

async function fromLatestBackup({ backups }: Service, { file }: FileFault): Promise<Fill> {
  const backup = (await backups.latestSoundAt(file)) ?? refuse('There is no sound backup of that file.')
  return (copy) => backups.copyOut(backup, copy)
}

const fromDamagedFile =
  ({ kind, file }: FileFault): Fill =>
  async (copy) =>
    (kind === 'damaged' && (await salvage(file, copy))) ||
    refuse('Too much of that file is damaged. Nothing was changed.')

const WHOLE_AGAIN = 'The file is whole again, so it has been opened, and nothing was restored.'

async function rescue(service: Service, from: 'backup' | 'salvage'): Promise<string> {
  const { file } = service.fault ?? refuse('There is nothing to restore.')
  const lastChange = () => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs
  const found = lastChange()
  await service.watch.lookAgain()
  const { fault } = service
  if (fault?.file !== file) return WHOLE_AGAIN
  const fill = from === 'backup' ? await fromLatestBackup(service, fault) : fromDamagedFile(fault)
  const place = placeForRescue(service, fault)
  const keptAs = fs.existsSync(place) ? freePath(place, ' (damaged)') : undefined
  onFile(place, () => fs.mkdirSync(path.dirname(place), { recursive: true }))
  await withCopy(fill, place, 0, (copy) => {
    if (service.fault !== fault || lastChange() !== found) refuse('The file changed just then, so it was not restored.')
    putInPlace(copy, place, keptAs ?? freePath(place, ' (set aside)'))
    service.open(place)
  })
  return keptAs
    ? `Restored. The damaged file is kept beside it, as “${path.basename(keptAs)}”.`
    : `Restored as ${place}.`
}

export const handlers = [
  handle(calls.readBackups, ({ campaign: { file }, backups }) => ({
    path: file.path,
    mark: file.mark,
    backupFolder: backups.folder,
    backups: backups.of(file.db),
  })),

  handle(calls.backUpNow, async (service) => {
    service.watch.check()
    await scheduleOf(service).take('asked')
    return null
  }),

  handle(calls.restoreBackup, async (service, { key }) => {
    await restore(service, key)
    return null
  }),

  handle(calls.readRescue, async (service) => {
    await service.watch.lookAgain()
    return service.fault && service.backups.latestSoundAt(service.fault.file)
  }),

  handle(calls.readSalvage, salvageable),

  handle(calls.acceptRescue, (service, { from }) => rescue(service, from)),

  // Made from the connection, so that it works when the campaign's own disk is full or its file has been deleted.
  handle(calls.saveCopy, async (service, _input, host) => {
    service.watch.check()
    const { file } = service.campaign
    return host.saveFile(`${path.parse(file.path).name} (copy).tourniquet`, await service.backups.bytesOf(file.db))
  }),
]
