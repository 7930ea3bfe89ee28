export const RESULTS = ['critical success', 'success', 'failure', 'critical failure'] as const
export type Result = (typeof RESULTS)[number]

/** What a handful of dice is worth, and the places of those that count. */
export function keepDice(faces: readonly number[], net: number): { die: number; kept: number[] } {
  const single = net < 0 ? Math.min(...faces) : Math.max(...faces)
  let pair = 0
  if (net > 0) for (const [i, face] of faces.entries()) if (face > pair && faces.indexOf(face) < i) pair = face
  if (2 * pair > single) return { die: 2 * pair, kept: [faces.indexOf(pair), faces.lastIndexOf(pair)] }
  return { die: single, kept: [faces.indexOf(single)] }
}

export const hasDoubleOnes = (faces: readonly number[], net: number) =>
  net < 0 && faces.indexOf(1) < faces.lastIndexOf(1)

export function judge(total: number, tn: number, doubleOnes: boolean): { result: Result; margin: number } {
  if (doubleOnes) return { result: 'critical failure', margin: Math.max(0, tn - total) }
  if (total >= tn) return { result: total >= 2 * tn ? 'critical success' : 'success', margin: total - tn }
  return { result: total <= tn / 2 ? 'critical failure' : 'failure', margin: tn - total }
}
