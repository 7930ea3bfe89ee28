export type Point = readonly [x: number, y: number]

const rounded = (n: number) => Math.round(n * 100) / 100
export const at = (x: number, y: number) => `${rounded(x)} ${rounded(y)}`

/** Reads "x,y x,y …". */
export const points = (list: string): Point[] =>
  list.split(/\s+/).map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return [x, y]
  })

export const mirrored = (line: readonly Point[]): Point[] => line.map(([x, y]) => [-x, y])

const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1])

/** A smooth SVG path through every point. Handles follow the length of each span, so uneven spacing makes no loops. */
export function curve(line: readonly Point[]): string {
  const spans = line.map((to, i) => {
    const from = line[i - 1]
    if (!from) return `M${at(...to)}`
    const [before, after] = [line[i - 2] ?? from, line[i + 1] ?? to]
    const span = apart(from, to)
    const out = span / (apart(before, from) + span) / 3
    const back = span / (span + apart(to, after)) / 3
    const first = at(from[0] + (to[0] - before[0]) * out, from[1] + (to[1] - before[1]) * out)
    const second = at(to[0] - (after[0] - from[0]) * back, to[1] - (after[1] - from[1]) * back)
    return `C${first} ${second} ${at(...to)}`
  })
  return spans.join('')
}

/** The point at a distance from another, in a direction given in degrees clockwise from the right. */
export const toward = ([x, y]: Point, distance: number, degrees: number): Point => [
  x + distance * Math.cos((degrees * Math.PI) / 180),
  y + distance * Math.sin((degrees * Math.PI) / 180),
]

export function oval(x: number, y: number, rx: number, ry = rx, tilt = 0): string {
  const [from, to] = [at(...toward([x, y], -rx, tilt)), at(...toward([x, y], rx, tilt))]
  return `M${from}A${rx} ${ry} ${tilt} 0 1 ${to}A${rx} ${ry} ${tilt} 0 1 ${from}Z`
}
