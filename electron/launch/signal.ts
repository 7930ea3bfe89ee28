/** The line by which the desktop app tells the command that launched it that it has started. */
export const WINDOW_IS_OPEN = 'Tourniquet is open.'
