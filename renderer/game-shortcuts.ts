import { shortcuts as stars } from './lucky-stars/keys'
import { shortcuts as saga } from './saga-machine/keys'

/** Every game's own shortcuts, since a key that all games share may clash in any of them. */
export const GAME_SHORTCUTS = [...saga, ...stars]
