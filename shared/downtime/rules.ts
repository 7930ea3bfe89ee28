import type { Game } from '../engine/records'

export interface DowntimeRules<G extends Game = Game> {
  readonly game?: G
}
