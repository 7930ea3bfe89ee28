import type { GameView } from './game-view'

/** A page loads only the game that it shows. */
const IMPORTS: Record<string, () => Promise<{ view: GameView }>> = {
  'saga-machine': () => import('./saga-machine/view'),
  'these-lucky-stars': () => import('./lucky-stars/view'),
}

const views = new Map<string, GameView | undefined>()

export async function loadGame(rules: string): Promise<void> {
  if (!views.has(rules)) views.set(rules, (await IMPORTS[rules]?.())?.view)
}

export function viewOf(rules: string): GameView {
  const view = views.get(rules)
  if (!view) throw new Error('This game has no view.')
  return view
}
