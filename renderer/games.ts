import { useCampaign } from './campaign/store'
import type { GameView } from './game-view'
import { view as sagaMachine } from './saga-machine/view'

/** The one place in the renderer that knows which games there are. */
const VIEWS: Record<string, GameView> = { 'saga-machine': sagaMachine }

/** The open campaign's game. It never changes while a component is mounted. */
export function useGameView(): GameView {
  const view = VIEWS[useCampaign().campaign.rules]
  if (!view) throw new Error('This game has no view.')
  return view
}
