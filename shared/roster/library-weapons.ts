import { isEntry, libraryOf } from '../engine/actions/library'
import type { World } from '../engine/world'
import { entriesOf } from './typed-list'

/**
 * A weapon line in which each bare name of a library weapon is written out in full. A name that already stands bare in
 * the `saved` line is the character's own weapon, and is left alone.
 */
export function withLibraryWeapons(world: World, typed: string, saved: string): string {
  const { sheet, actions } = world.rules
  const [entries, own] = [entriesOf(typed), entriesOf(saved)]
  const written = entries.map((name) => {
    const kept = !own.includes(name) && libraryOf(world).find((entry) => isEntry(entry, { kind: 'weapon', name }))
    return kept ? actions.weaponsAsTyped(sheet.parse({ weapons: [kept.value] }).weapons) : name
  })
  return written.some((entry, i) => entry !== entries[i]) ? written.join(', ') : typed
}
