import type { Game } from '../engine/records'

export interface FileRules<G extends Game = Game> {
  readonly game?: G
}
