import type { Order } from '../api/command'
import type { Character, Game, Id } from '../engine/records'
import type { World } from '../engine/world'
import type { HitRules } from '../journal/hits'

/** One thing that a jot could mean. */
export interface Reading {
  label: string
  explain?: string
  order: Order
  /** Those from the roster whom its preview has to read. */
  needs?: Id[]
}

/** Something that can be jotted after a name, for the command bar to find: a condition, a card. */
export interface Term {
  label: string
  group: string
  explain: string
  /** How it is jotted. */
  words: string
}

export interface Reader<out G extends Game> {
  /** Everything that `words` could do to these characters. It refuses words that it knows but cannot use. */
  read(words: string[], who: Character<G>[], world: World<G>): Reading[]
}

/** What a game makes of what the GM jots down, and of her second thoughts. */
export interface Jots<out G extends Game = Game> {
  /** One for each kind of thing that can follow a name. If none can use the words, the first to refuse says why. */
  readers: Reader<G>[]
  /** Jots that follow a name, shown in the empty command bar. */
  examples: { words: string; means: string }[]
  terms: Term[]
  hits: HitRules<G>
}
