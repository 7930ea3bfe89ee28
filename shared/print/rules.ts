import type { Game } from '../engine/records'

export interface SheetRules<G extends Game = Game> {
  readonly game?: G
}
