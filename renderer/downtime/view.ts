import type { Game } from '@shared/engine/records'

export interface DowntimeView<out G extends Game = Game> {
  readonly game?: G
}
