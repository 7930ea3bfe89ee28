import type { Component } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import type { Character, GameTypes } from '@shared/engine/records'
import type { MenuEntry } from './actions/actions'
import type { DowntimeView } from './downtime/view'

/** How a game looks. The frame places these, and knows nothing of what is in them. */
export interface GameView<out G extends GameTypes = GameTypes> {
  /** The class that sets the tracker's `--columns`, its grid after the name. */
  trackerClass: string
  /** Whatever the GM has pinned above the tracker. */
  Pinned?: Component
  /** The tracker's column headings. */
  Columns: Component
  /** A row after its name. Props: `character`, `after` (her as a preview would leave her), `fighting`, `tabindex`. */
  Cells: Component
  /** The line under her name, and whether it matters more than whose turn it is. */
  rowNote(character: Character<G>): { text: string; urgent: boolean }
  /** Sets up damage and weapons to aim. */
  Tray: Component
  /** Beside the latest result: the ways to amend it. */
  Amendments: Component
  /** The ways in which a journal line's roll or card can be amended. */
  amendmentsOf?(line: JournalLine): MenuEntry[]
  /** Her standing at a glance. Prop: `character`. */
  Vitals: Component
  /** The inspector under her name. Prop: `character`. Its slot is where treatments go. */
  Inspector: Component
  /** What lies on the table, under the inspector. */
  TablePanel: Component
  /** Mounted for as long as a campaign is open, for dialogs and actions that belong to no one screen. */
  Overlays: Component
  /** The game's part of the character editor. Props: `sheet`, `state`. Emits `change` with a draft and a name for Undo. */
  SheetEditor: Component
  /** The few fields of a creature made up on the spot. `v-model` is part of a sheet. */
  QuickSheet: Component
  /** A whole dialog for each type of decision, and under `card` one for naming a real deck's card. Props: `ask`, `question`. */
  decisions: Record<string, Component>
  /** A card on the player display, which has no store. Its props are the `face` that the game's display rules give. */
  ShownCard?: Component
  /** The game's page of the manual, as Markdown. */
  reference(): Promise<string>
  downtime(): Promise<DowntimeView<G>>
}
