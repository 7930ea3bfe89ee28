import bothGames from '../../docs/both-games.md?raw'
import type { GameView } from '../game-view'

/** The manual's pages that hold a game's rules, as Markdown. */
export const rulesPages = async (view: GameView) => [await view.reference(), bothGames]
