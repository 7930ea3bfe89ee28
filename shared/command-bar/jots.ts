import type { Game } from '../engine/records'

export interface Jots<G extends Game = Game> {
  readonly game?: G
}
