import { at, oval, points, toward, type Point } from './paths'

/** A closed outline through these corners, each rounded off. */
export function plate(corners: readonly Point[] | string, radius = 3): string {
  const list = typeof corners === 'string' ? points(corners) : corners
  const turns = list.map(([x, y], i) => {
    const along = ([toX, toY]: Point = [x, y]) => {
      const share = Math.min(0.5, radius / Math.hypot(toX - x, toY - y))
      return at(x + (toX - x) * share, y + (toY - y) * share)
    }
    return `${along(list.at(i - 1))}Q${at(x, y)} ${along(list[(i + 1) % list.length])}`
  })
  return `M${turns.join('L')}Z`
}

/** A rounded rectangle, by its middle. */
export const block = (x: number, y: number, width: number, height: number, radius = 2) =>
  plate(
    points('-1,-1 1,-1 1,1 -1,1').map(([across, down]) => [x + (across * width) / 2, y + (down * height) / 2]),
    radius,
  )

export const polyline = (line: readonly Point[]) => `M${line.map((point) => at(...point)).join('L')}`

/** A circle at each of "x,y x,y …". */
export const dots = (list: string, radius: number) =>
  points(list)
    .map(([x, y]) => oval(x, y, radius))
    .join('')

/** The outline of a gear wheel or a treaded tire. */
export function cog(x: number, y: number, radius: number, teeth: number, depth: number): string {
  const pitch = 360 / teeth
  const corners = Array.from({ length: teeth }, (_, tooth) => [
    toward([x, y], radius - depth, pitch * (tooth - 0.3)),
    toward([x, y], radius, pitch * (tooth - 0.19)),
    toward([x, y], radius, pitch * (tooth + 0.19)),
    toward([x, y], radius - depth, pitch * (tooth + 0.3)),
  ])
  return `${polyline(corners.flat())}Z`
}
