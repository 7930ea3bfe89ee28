import { useCampaign } from './campaign/store'
import type { GameView } from './game-view'
import { shortcuts as starsShortcuts } from './lucky-stars/keys'
import { view as luckyStars } from './lucky-stars/view'
import { shortcuts as sagaShortcuts } from './saga-machine/keys'
import { view as sagaMachine } from './saga-machine/view'

/** Only this and game-cards.ts know which games there are. */
const VIEWS: Record<string, GameView> = { 'saga-machine': sagaMachine, 'these-lucky-stars': luckyStars }

function viewOf(rules: string): GameView {
  const view = VIEWS[rules]
  if (!view) throw new Error('This game has no view.')
  return view
}

/** The open campaign's game. It never changes while a component is mounted. */
export const useGameView = (): GameView => viewOf(useCampaign().campaign.rules)

/** Every game's own shortcuts, since a key that all games share may clash in any of them. */
export const GAME_SHORTCUTS = [...sagaShortcuts, ...starsShortcuts]
