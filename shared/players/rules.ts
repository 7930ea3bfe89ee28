import type { Game } from '../engine/records'

export interface DisplayRules<G extends Game = Game> {
  readonly game?: G
}
