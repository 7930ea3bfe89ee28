import type { CommandRequest } from '../engine/command'
import type { Character, GameTypes, Id } from '../engine/records'
import type { World } from '../engine/world'
import type { HitRules } from '../journal/hits'

/** One thing that a typed command could mean. */
export interface Parse {
  label: string
  explain?: string
  request: CommandRequest
  /** Those from the roster whom its preview has to read. */
  needs?: Id[]
}

/** Something that can be typed after a name, for the command bar to find: a condition, a card. */
export interface Term {
  label: string
  group: string
  explain: string
  /** How it is typed. */
  words: string
}

export interface Parser<out G extends GameTypes> {
  /** Everything that `words` could do to these characters. It refuses words that it knows but cannot use. */
  read(words: string[], who: Character<G>[], world: World<G>): Parse[]
}

/** What a game makes of typed commands. */
export interface Grammar<out G extends GameTypes = GameTypes> {
  /** One for each kind of thing that can follow a name. If none can use the words, the first to refuse says why. */
  parsers: Parser<G>[]
  /** Typed commands that follow a name, shown in the empty command bar. */
  examples: { words: string; means: string }[]
  terms: Term[]
  hits: HitRules<G>
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    grammar(): Promise<Grammar<G>>
  }
}
