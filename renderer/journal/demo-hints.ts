import { useLocalStorage } from '@vueuse/core'
import type { PageRecords } from '@shared/api/page-records'
import { commandIdOf } from '@shared/engine/records'
import { keysOf } from '../actions/common-keys'

interface Hint {
  before: string
  keys?(): string[]
  after?: string
  /** Something that changes when the GM does it. */
  mark(records: PageRecords): unknown
}

const newest = (kinds: string[]) => (records: PageRecords) =>
  records.feed.findLast(({ kind }) => kinds.includes(kind))?.id

export const HINTS: Hint[] = [
  {
    before: 'Drag a weapon from the tray onto an enemy. Its odds show before you let go.',
    mark: newest(['roll', 'harm']),
  },
  {
    before: 'Wrong target?',
    keys: () => ['Mod+Z'],
    after: 'takes back anything, exactly as it was.',
    mark: ({ redo }) => redo,
  },
  {
    before: 'Press',
    keys: () => keysOf('turn.next'),
    after: 'for the next turn. A new round’s upkeep runs by itself.',
    mark: ({ encounter }) => encounter?.turn,
  },
  {
    before: 'Press',
    keys: () => keysOf('command.open'),
    after: 'and type a hit: a name, then the damage.',
    mark: newest(['harm']),
  },
]

/** How many hints the GM has done or dismissed, on this computer. */
export const hintsTaken = useLocalStorage('hints taken', 0)

/** Only a demo comes with a fight, made by its very first command. */
export const isHinting = (encounter: number | null) =>
  hintsTaken.value < HINTS.length && encounter !== null && commandIdOf(encounter) === 1
