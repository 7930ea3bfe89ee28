import { rays } from './drawing'
import { oval } from './paths'

/** The Joker's skull, in a box 64 across. */
export const JESTER = {
  peak: 'M24 29C24 18 27 11 32 6c5 5 8 12 8 23Z',
  cap: 'M19 31C18 24 13 21 6 25c2-13 21-15 26 5 5-20 24-18 26-5-7-4-12-1-13 6Z',
  bone: `${oval(32, 4, 2.5)}${oval(5.5, 28.5, 2.7)}${oval(58.5, 28.5, 2.7)}M20 35c-1 7-1 12 2 15l3.5 2v7q6.5 3 13 0v-7l3.5-2c3-3 3-8 2-15M19 31h26v4H19zM30 56v4M34 56v4`,
  hollows: `${oval(26.5, 43, 3.4)}${oval(37.5, 43, 3.4)}M32 47l2.2 4.5h-4.4z`,
}

/** The rays round it, on a card. */
export const HALO = rays([148, 146], [96, 108], [0, 355], 72)
