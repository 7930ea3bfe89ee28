import type { Outcome } from '../engine/outcome'
import type { Character, GameTypes, Id } from '../engine/records'
import type { World } from '../engine/world'

/** A party member's state, as the whole table may see it. */
export interface OpenState {
  /** "9/12" or "VIT 2/3" */
  score: string
  /** Parts of a bar that is `span` long, with a tick at each of `marks`. */
  bar: { span: number; marks: number[]; parts: { kind: 'wound' | 'grave' | 'fatigue' | 'whole'; value: number }[] }
  /** "Dying 2". It is not among the conditions. */
  dying: string | null
  injuries: string[]
  conditions: string[]
}

/** What a game lets the players see. */
export interface DisplayRules<out G extends GameTypes = GameTypes> {
  /** The sheet and the state less what only the GM knows, such as a condition of the GM's own that is not seen. */
  withoutSecrets(character: Character<G>): Pick<Character<G>, 'sheet' | 'state'>
  /** How anyone looks from across the room: "Unhurt", "Badly hurt", "Dead". */
  healthWord(character: Character<G>): string
  openState(character: Character<G>): OpenState
  /** Those whom a character holds in a grapple. */
  heldBy(world: World<G>, holder: Character<G>): Character<G>[]
  /** The card that an outcome deals, as the props of the game's card in `CARD_FACES`. */
  card(outcome: Outcome): { who: Id; face: object } | null
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    display: DisplayRules<G>
  }
}
