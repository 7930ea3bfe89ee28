import type { Component } from 'vue'
import type { Clock } from '@shared/engine/clock'
import type { CommandRequest } from '@shared/engine/command'
import type { Character, GameTypes, Id } from '@shared/engine/records'

export type Look = 'best' | 'middling' | 'none' | 'place' | 'care' | 'act' | 'recovery' | 'duty'

/** Something in the palette, which makes blocks of one kind. */
export interface Tool<out G extends GameTypes = GameTypes> {
  label: string
  /** What its blocks say, if they do not name their medic. */
  short?: string
  hint: string
  icon: Component
  look: Look
  kind: string
  rest?: string
  place?: Id
  /** It is in the palette only while someone needs it. */
  rare?: boolean
  /** Where several tools share a kind: whether this is the one for that target. */
  fits?(patient: Character<G>, target: Id | null): boolean
}

/** Days on the timeline that the GM does not place: a recovery, a wound's healing, a medic's duties. */
export interface TimelineSpan {
  day: number
  days: number
  look: Look
  /** What it says, the longest first. The first that fits is shown. */
  texts: string[]
  explain: string
}

/** How a game's downtime looks. */
export interface DowntimeView<out G extends GameTypes = GameTypes> {
  /** What the forecast draws, and what being fit means. */
  measure: string
  fitMeans: string
  /** One for each of the game's rests, in their order. */
  restIcons: Component[]
  tools: Tool<G>[]
  /** Lines across a character's chart. Past a `dire` one, the character is in danger. */
  guides(character: Character<G>): { harm: number; label: string; dire?: boolean }[]
  /** A character's injuries at a glance. Prop: `character`. */
  Injuries: Component
  /** "Int 6 · Dex 7 · Medicine 3" */
  medicNumbers(medic: Character<G>, kind: string): string
  /** Anyone may treat, but only someone trained is called a medic. */
  isTrained(medic: Character<G>): boolean
  /** What a medic has to treat others with, if that can run out: "kit d8". */
  supplies?(character: Character<G>): string | null
  /** Whether a lane is for something slight, and so not in the color of grave harm. */
  isSlight?(patient: Character<G>, target: Id | null): boolean
  /** What follows a treatment that is given on that day. */
  aftermath(patient: Character<G>, target: Id | null, day: number, clock: Clock): TimelineSpan[]
  /** What is already running its course, such as a wound's heal time, each on a line of its own. */
  underWay(
    character: Character<G>,
    clock: Clock,
  ): { target: Id | null; title: string; label: string; marks: TimelineSpan[] }[]
  /** What time does not mend and the party should see to, such as worn armor. The report offers it. */
  chore?(party: Character<G>[]): { text: string; label: string; request: CommandRequest } | null
  /** Ways to pass time that this game adds to the clock. */
  pauses: { label: string; explain: string; request: CommandRequest }[]
}
