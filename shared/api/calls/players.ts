import { z } from 'zod'
import { call } from '../call'

/** In a browser it gives the address for the page to open. */
export const openPlayerDisplay = call<string | null>()('openPlayerDisplay', z.object({}))

/** Gives whether the display is blank, after setting it if `blank` is given. */
export const blankPlayerDisplay = call<boolean>()('blankPlayerDisplay', z.object({ blank: z.boolean().optional() }))
