/** The line by which the desktop app tells the command that launched it that it has started. */
export const WINDOW_IS_OPEN = 'Tourniquet is open.'

/** Windows has no signals to pass on: the console tells every process of Ctrl+C, and `kill` ends one on the spot. */
export const isWindows = process.platform === 'win32'
