import type { Component, VNodeChild } from 'vue'
import type { Draft } from '@shared/engine/characters'
import type { Ask, Question } from '@shared/engine/dice/question'
import type { JournalLine } from '@shared/engine/journal'
import type { Character, GameTypes, Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/engine/rule-set'
import type { MenuEntry } from './actions/actions'
import type { DowntimeView } from './downtime/view'

/** A component that declares these props. */
export type ComponentWith<Props> = new () => { $props: Props }

/** A component, or a render function, that is given no props. */
type Panel = ComponentWith<object> | (() => VNodeChild)

/** What the frame passes to each of a game's components. */
interface GivenProps<G extends GameTypes> {
  /** `after` is the character as the previewed drop would leave them. */
  Cells: { character: Character<G>; after?: Character<G>; fighting: boolean; tabindex: number }
  RoundChoices: { who: Id[] }
  GroupCell: { members: Id[]; tabindex: number }
  Vitals: { character: Character<G> }
  Inspector: { character: Character<G> }
  EffectDialog: { who: Id[]; saved?: object; onClose?(): unknown }
  SheetEditor: { sheet: G['sheet']; state: G['state']; onChange?(draft: Draft<G>, undoLabel: string): unknown }
  QuickSheet: { modelValue?: Partial<G['sheet']>; 'onUpdate:modelValue'?(part: Partial<G['sheet']>): unknown }
}

export type DecisionDialog = ComponentWith<{ ask: Ask; question: Question }>

/** A character where there is no room for a row: in a group's cell, or docked at the tracker's edge. */
export interface Glance {
  /** "9/12" */
  score: string
  /** Each kind of harm, as a share of what it takes to drop the character. */
  harm: { kind: 'wound' | 'grave' | 'fatigue' | 'armor'; share: number }[]
  /** Conditions, the gravest first. */
  chips: { text: string; icon?: Component; glyph?: string }[]
}

/** How a game looks. The frame places these, and knows nothing of what is in them. */
export interface GameView<out G extends GameTypes = GameTypes> {
  rules: RuleSet<G>
  /** The class that sets the tracker's `--columns`, its grid after the name. */
  trackerClass: string
  /** Whatever the GM has pinned above the tracker. */
  Pinned?: Panel
  /** What these combatants choose as a round begins. It is shown until someone acts, and before a fight starts. */
  RoundChoices?: ComponentWith<GivenProps<G>['RoundChoices']>
  /** The tracker's column headings. */
  Columns: Panel
  /** A row after its name. */
  Cells: ComponentWith<GivenProps<G>['Cells']>
  /** What a group's row has in the first column, before its copies. */
  GroupCell?: ComponentWith<GivenProps<G>['GroupCell']>
  glance(character: Character<G>): Glance
  /** The line under the name, and whether it matters more than whose turn it is. */
  rowNote(character: Character<G>): { text: string; urgent: boolean }
  /** Sets up damage and weapons to drag. */
  Tray: Panel
  /** Beside the latest result: the ways to amend it. */
  Amendments: Panel
  /** The ways in which a journal line's roll or card can be amended. */
  amendmentsOf?(line: JournalLine): MenuEntry[]
  /** Health, armor and best attack, in a line. */
  summaryOf(sheet: G['sheet']): string
  /** A character's health at a glance. */
  Vitals: ComponentWith<GivenProps<G>['Vitals']>
  /** The inspector under the name. Its default slot is where treatments go, and `actions` follows the weapons. */
  Inspector: ComponentWith<GivenProps<G>['Inspector']>
  /** What the start of a game session refills, if anything. */
  refilledEachSession?: string
  /** For a game that has a deck to print. */
  deckName?: string
  /** What lies on the table, under the inspector. */
  TablePanel: Panel
  /** Mounted for as long as a campaign is open, for dialogs and actions that belong to no one screen. */
  Overlays: Panel
  /** The form for an effect of the GM's own. With nobody in `who`, it is for the library alone. */
  EffectDialog: ComponentWith<GivenProps<G>['EffectDialog']>
  /** The game's part of the character editor. */
  SheetEditor: ComponentWith<GivenProps<G>['SheetEditor']>
  /** The few fields of a creature made up on the spot. `v-model` is part of a sheet. */
  QuickSheet: ComponentWith<GivenProps<G>['QuickSheet']>
  /** A whole dialog for each type of decision, and under `card` one for naming a real deck's card. */
  decisions: Record<string, DecisionDialog>
  /** The game's page of the manual, as Markdown. */
  reference(): Promise<string>
  downtime(): Promise<DowntimeView<G>>
}

/** Is `never` for a component that requires a prop which the frame does not pass. */
type Satisfied<View, Given> =
  View extends ComponentWith<infer Props> ? (Given extends Props ? unknown : never) : unknown

/** Checks a game's view both ways: its components declare what the frame passes, and require nothing more. */
export const defineView =
  <G extends GameTypes>() =>
  <View extends GameView<G>>(
    view: View & {
      [Slot in keyof View]: Satisfied<
        View[Slot],
        Slot extends keyof GivenProps<G> ? GivenProps<G>[Slot] : Record<never, never>
      >
    },
  ): GameView<G> =>
    view
