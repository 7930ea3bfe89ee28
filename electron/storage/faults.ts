import path from 'node:path'
import { Refusal } from '@shared/engine/refusal'

/** Each finishes a sentence that starts with the file's name. */
const FAULTS = {
  missing: (folder: string) => `is not in ${folder}. It may have been moved or deleted, or its drive removed.`,
  damaged: () => 'is damaged. It has been left as it is.',
  foreign: () => 'is not a Tourniquet campaign. It has been left as it is.',
  newer: () => 'is from a newer version of Tourniquet. Update the app to open it; it has been left as it is.',
  noFolder: (folder: string) => `could not be saved, as there is no folder ${folder}.`,
  full: () => 'could not be saved, as the disk is full. Nothing was changed. Free some space, then try again.',
  readOnly: () => 'or its folder is read-only, so nothing was changed. Allow writing to it, then try again.',
  busy: () => 'is in use by another program, so nothing was changed. Close it there, or try again in a moment.',
  unreachable: () => 'could not be read or written, so nothing was changed. Check its drive and its permissions.',
}

export type FaultKind = keyof typeof FAULTS

/** Something wrong with a file or its disk, and not with what the GM asked for. */
export class FileFault extends Refusal {
  constructor(
    readonly kind: FaultKind,
    readonly file: string,
  ) {
    super(`“${path.basename(file)}” ${FAULTS[kind](path.dirname(file))}`)
  }

  /** Whether the fault is in what the file holds. Any other may pass. */
  get lasting(): boolean {
    return ['damaged', 'foreign', 'newer'].includes(this.kind)
  }
}

const CODES: [RegExp, FaultKind][] = [
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|Z_(DATA_ERROR|BUF_ERROR|NEED_DICT)|ERR__ERROR_FORMAT)/, 'damaged'],
  [/^SQLITE_READONLY_DBMOVED/, 'missing'],
  [/^(ENOENT|ENOTDIR)/, 'noFolder'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'full'],
  // Windows refuses a rename in this way while a viewer or a virus scanner holds either file.
  [/^(SQLITE_BUSY|EBUSY|EPERM rename)/, 'busy'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'readOnly'],
  [/^(SQLITE_IOERR|SQLITE_CANTOPEN|EIO|EISDIR|ENODEV|ENXIO|ESTALE|ENAMETOOLONG)/, 'unreachable'],
]

/** Whether a path is the file itself, something of its own such as its journal or a draft, or a folder that holds it. */
const belongsTo = (at: string, file: string) => at.startsWith(file) || file.startsWith(at) || at.endsWith('.draft')

/** An error of SQLite's or the system's as the fault that it stands for. Any other is returned as it is. */
export function asFault(problem: unknown, file: string): unknown {
  if (!(problem instanceof Error)) return problem
  const [code, syscall, at] = ['code', 'syscall', 'path'].map((field): unknown => Reflect.get(problem, field))
  const kind = CODES.find(([pattern]) => pattern.test(`${code} ${syscall}`))?.[1]
  // Any file that is not there gives the same error, such as one of the app's own during an upgrade.
  if (kind === 'noFolder' && typeof at === 'string' && !belongsTo(at, file)) return problem
  return kind ? new FileFault(kind, file) : problem
}

export function isDamage(problem: unknown): boolean {
  const fault = asFault(problem, '')
  return fault instanceof FileFault && fault.kind === 'damaged'
}

/** Does something to a file, and puts any failure of the file or its disk into words. */
export function onFile<T>(file: string, act: () => T): T {
  try {
    return act()
  } catch (problem) {
    throw asFault(problem, file)
  }
}
