import type { z } from 'zod'
import type { ActionRules } from './actions/rules'
import type { Draft } from './characters'
import type { Command } from './command'
import type { GroupAttackRules } from './fight/group-attack'
import type { Character, GameTypes, Id } from './records'
import type { Treatment } from './treatment'
import type { World } from './world'

/** What a game does at each beat of a fight. The engine decides whose turn it is. */
export interface TurnRules<out G extends GameTypes> {
  /** The tracker's sections, in order. A game without any has one. */
  sections: readonly { id: string; label: string }[]
  section(character: Character<G>): string
  /** Lower goes first; an earlier section ranks lower than a later one. */
  rank(character: Character<G>): number
  /** The GM has dragged a combatant to another section. Refuses if they cannot be there. */
  changeSection(world: World<G>, who: Id, section: string): void
  /** False for the dead and for a minion who is out. */
  getsTurns(character: Character<G>): boolean
  /** What it gains to have started a fight, in a game where that matters. */
  startersGain?: string
  /** Everyone is in `world.encounter`, not yet ranked. */
  startEncounter(world: World<G>, initiators: Id[]): void
  /** A combatant comes in mid-fight, and is ranked after this. `arriving` are all who come in together. */
  join(world: World<G>, who: Id, arriving: Id[]): void
  /** The fight is over for a combatant: they have left it, or it has ended. */
  leave(world: World<G>, who: Id): void
  startRound(world: World<G>): void
  endRound(world: World<G>): void
  startTurn(world: World<G>, who: Id): void
  endTurn(world: World<G>, who: Id): void
}

/**
 * A game, as the rest of the app knows it. The features above the engine each add a part to this interface:
 * `downtime`, `display`, `print` and `files` in their folder's `rules.ts`, and `grammar` in `command-bar/grammar.ts`.
 */
export interface RuleSet<out G extends GameTypes = GameTypes> {
  id: string
  name: string
  /** Whose game it is, for the About box. */
  credit: string
  /** Each gives a complete record from `{}`. A setting's `.meta()` has its title and what it changes. */
  sheet: z.ZodType<G['sheet']>
  state: z.ZodType<G['state']> & { shape: Record<string, z.ZodType> }
  settings: z.ZodType<G['settings']>
  props: z.ZodType<G['props']>
  /** Whatever an unhurt character's state takes from the sheet. */
  freshState(sheet: G['sheet']): Partial<G['state']>
  /** Puts a character whom the GM has made or edited in order, without rolling or reporting anything. */
  reconcile(world: World<G>, character: Character<G>, before: Character<G> | null): Character<G>
  /** What follows from a command, however it came about, such as a fallen grappler letting go. */
  settle?(world: World<G>): void

  /** Each purpose that dice are rolled for, and whether the players roll it at first when they roll. */
  rolls: Readonly<Record<string, { label: string; players: boolean }>>
  /** A chance from 0 to 1, as finely as this game's dice call for. */
  percent(chance: number): string
  commands: readonly Command<G>[]
  turns: TurnRules<G>
  groupAttack: GroupAttackRules<G>
  actions: ActionRules<G>

  /** Each injury that a character bears, named as in their history. */
  injuries(character: Character<G>): { id: Id; name: string; subject: string }[]
  isDead(character: Character<G>): boolean
  /** Death, with all that follows from it. */
  die(world: World<G>, who: Id): void
  /** What about a character stops the clock, such as "Dying and Bleeding". */
  danger(character: Character<G>): string | null
  /** One round of a character's dangers, outside a fight. */
  upkeep(world: World<G>, who: Id): void
  /** Ends a character's dangers on the GM's word. */
  dealWithDanger(world: World<G>, who: Id): void
  /** What could be done for a patient now, by the party. */
  treatments(world: World<G>, who: Id): Treatment[]
  /** Whether time or rest could change the character. An NPC of whom this is false is not even loaded as time passes. */
  feelsTime(character: Character<G>): boolean
  /**
   * So many minutes have just passed for the character, and the clock shows their end. It is called for every stretch
   * of time, in play and in a forecast, and before a night's healing. A stretch holds one night at most.
   */
  timePassed(world: World<G>, who: Id, minutes: number): void
  /** A game session starts. */
  startEvening(world: World<G>, who: Id): void

  /** The starter creatures, each a template. */
  bestiary(): Promise<Draft[]>
  /** Fills a new campaign with a party, and a fight that is ready to run. */
  demo(): Promise<{ fillDemo(world: World<G>): void }>
}
