import { refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'
import { luckyStars } from './lucky-stars/rule-set'
import { sagaMachine } from './saga-machine/rule-set'

/** The one place that knows which games there are. */
export const GAMES: readonly RuleSet[] = [sagaMachine, luckyStars]

export const ruleSet = (id: string): RuleSet =>
  GAMES.find((game) => game.id === id) ??
  refuse(`There is no game called “${id}”. The games are ${GAMES.map((game) => game.id).join(' and ')}.`)
