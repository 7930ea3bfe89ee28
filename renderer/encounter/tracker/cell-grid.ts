/** The most that a row's name, and the game's column beside it, take of the tracker's width. */
const nameWidth = (width: number) => (width < 880 ? 190 : width < 1200 ? 260 : 300)

const ROOMY_CELL = 46
const NARROW_CELL = 32
const LINE = 31
const PADDING = 8

/** How a group's cells are laid out in a tracker so wide. They narrow before they take a third line. */
export function cellGrid(count: number, width: number): { across: number; height: number } {
  const fitting = (cell: number) => Math.max(1, Math.floor((width - nameWidth(width)) / cell))
  const lines = Math.ceil(count / fitting(count > 2 * fitting(ROOMY_CELL) ? NARROW_CELL : ROOMY_CELL))
  return { across: Math.ceil(count / lines), height: Math.max(50, lines * LINE + PADDING) }
}
