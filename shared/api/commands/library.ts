import { z } from 'zod'
import * as library from '../../engine/actions/library'
import { command } from '../../engine/command'
import { nameField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import { counted } from '../../engine/text/phrase'
import { sameText } from '../../engine/text/typed-text'
import type { World } from '../../engine/world'

const has = (world: World, key: library.EntryKey) => library.libraryOf(world).some((one) => library.isEntry(one, key))

function remove(world: World, key: library.EntryKey): void {
  library.saveLibrary(
    world,
    library.libraryOf(world).filter((entry) => !library.isEntry(entry, key)),
  )
}

/** Copies that characters already have stay as they are. */
export const saveInLibrary = command('saveInLibrary', {
  input: z.object({
    entry: library.libraryEntrySchema,
    /** The name of the entry that this replaces. Without it, the entry is new. */
    replaces: nameField().optional(),
  }),
  run(world, { entry, replaces }) {
    const key = library.keyOf(entry)
    if (has(world, key) && !sameText(key.name, replaces ?? '')) {
      refuse(`The library already has ${key.kind === 'weapon' ? 'a' : 'an'} ${key.kind} called “${key.name}”.`)
    }
    if (replaces) remove(world, { ...key, name: replaces })
    library.keepInLibrary(world, entry)
    return `Save ${key.name} in the library`
  },
})

export const removeFromLibrary = command('removeFromLibrary', {
  input: z.object({ kind: z.enum(library.LIBRARY_KINDS), name: nameField() }),
  run(world, key) {
    if (!has(world, key)) refuse(`${key.name} is no longer in the library.`)
    remove(world, key)
    return `Remove ${key.name} from the library`
  },
})

/** Adds the entries whose names are new. What the library has under a name is never replaced. */
export const importLibrary = command('importLibrary', {
  input: z.object({ entries: library.libraryEntriesSchema }),
  run(world, { entries }) {
    const added = library.newAmong(library.libraryOf(world), entries)
    if (!added.length) refuse('The library has all of those names already.')
    const checked = added.map((entry) => library.checkedEntry(world.rules, entry))
    library.saveLibrary(world, [...library.libraryOf(world), ...checked])
    return `Import ${counted(added.length, 'library entry', 'library entries')}`
  },
})
