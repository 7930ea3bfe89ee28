import { useCampaign } from './campaign/store'
import { viewOf } from './game-loader'
import type { GameView } from './game-view'

/** The open campaign's game. It never changes while a component is mounted. */
export const useGameView = (): GameView => viewOf(useCampaign().campaign.rules)
