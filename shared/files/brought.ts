import type { Brought } from '../engine/records/import-record'

const FILES_REMEMBERED = 5

const sameKind = (a: Brought, b: Brought) => !a.cells === !b.cells && !a.unmerged === !b.unmerged
const sameSource = (a: Brought, b: Brought) => sameKind(a, b) && a.origin === b.origin

export const withBrought = (files: Brought[], brought: Brought) =>
  [brought, ...files.filter((other) => !sameSource(other, brought))].slice(0, FILES_REMEMBERED)

/** What this source said last time or, if it is a new one, what the newest of its kind did. */
export const lastBrought = (files: Brought[], now: Brought) =>
  files.find((last) => sameSource(last, now)) ?? files.find((last) => sameKind(last, now))
