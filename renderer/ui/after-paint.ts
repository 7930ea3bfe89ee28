/** Leaves the coming frame to what the GM is waiting for, and does `work` in the one after. */
export const afterPaint = (work: () => void) => requestAnimationFrame(() => requestAnimationFrame(work))
