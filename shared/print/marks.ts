// What a sheet is drawn with. Its unit is about a 110th of an inch, and y runs down the page.

export const SHEET_WIDTH = 796

export const INK = '#000000'
export const GREY = '#444444'
export const FAINT = '#b4b4b4'

export type Face = 'plain' | 'strong' | 'serif'

export interface TextStyle {
  face: Face
  size: number
  colour: string
}

export const textStyle = (face: Face, size: number, colour = INK): TextStyle => ({ face, size, colour })

export const BODY = textStyle('plain', 14)
export const SMALL = textStyle('plain', 13)
export const STRONG = textStyle('strong', 14)
export const CAPTION = textStyle('plain', 12, GREY)

/** One line of text, with `y` at the middle of its capitals. */
export interface Words {
  kind: 'words'
  text: string
  x: number
  y: number
  textStyle: TextStyle
  align?: 'left' | 'centre' | 'right'
  /** It shrinks to fit this width. */
  room?: number
  /** The direction of the paragraph that it is a line of. */
  rightToLeft?: boolean
}

/** An SVG path, with its origin at `x` and `y`. */
export interface Shape {
  kind: 'shape'
  path: string
  x: number
  y: number
  line: number
  colour: string
  fill?: string
  scale?: number
  /** A path that it is cut to. */
  within?: string
  opacity?: number
  /** Its lines end square, and not round. */
  sharp?: boolean
}

/** Marks that are moved, turned or scaled together, with their origin at `x` and `y`. */
export interface Group {
  kind: 'group'
  x: number
  y: number
  marks: Graphic[]
  /** As in SVG: any of translate, scale and rotate. */
  transform?: string
  /** A path that they are cut to. */
  within?: string
}

/** Where the character's portrait goes. */
export interface Picture {
  kind: 'picture'
  x: number
  y: number
  size: number
}

export type Graphic = Words | Shape | Picture | Group

export const group = (marks: Graphic[], x: number, y: number, transform?: string, within?: string): Group => ({
  kind: 'group',
  x,
  y,
  marks,
  transform,
  within,
})

export const words = (
  text: string | number,
  x: number,
  y: number,
  style = BODY,
  more: Pick<Words, 'align' | 'room' | 'rightToLeft'> = {},
): Words => ({ kind: 'words', text: String(text), x, y, textStyle: style, ...more })

export const centred = (text: string | number, x: number, y: number, style: TextStyle, room?: number) =>
  words(text, x, y, style, { align: 'centre', room })

export const shape = (path: string, x: number, y: number, line = 1, more: Partial<Shape> = {}): Shape => ({
  kind: 'shape',
  path,
  x,
  y,
  line,
  colour: INK,
  ...more,
})

export const rule = (x: number, y: number, width: number, line = 1, colour = INK) =>
  shape(`M0 0H${width}`, x, y, line, { colour })

export const upright = (x: number, y: number, height: number) => shape(`M0 0V${height}`, x, y, 1, { colour: FAINT })

export function box(x: number, y: number, width: number, height: number, line = 1, r = 3): Shape {
  const [right, bottom] = [width - r, height - r]
  const corners = `H${right}Q${width} 0 ${width} ${r}V${bottom}Q${width} ${height} ${right} ${height}H${r}Q0 ${height} 0 ${bottom}V${r}Q0 0 ${r} 0`
  return shape(`M${r} 0${corners}Z`, x, y, line)
}

// These are centred on `x` and `y`, and reach `r` from there.

export const ring = (x: number, y: number, r: number, line = 1) =>
  shape(`M${-r} 0A${r} ${r} 0 0 1 ${r} 0A${r} ${r} 0 0 1 ${-r} 0Z`, x, y, line)

export const slash = (x: number, y: number, r: number, line = 1.5) => shape(`M${-r} ${r}L${r} ${-r}`, x, y, line)

export const cross = (x: number, y: number, r: number, line = 1.5) =>
  shape(`M${-r} ${r}L${r} ${-r}M${-r} ${-r}L${r} ${r}`, x, y, line)

export const tickBox = (x: number, y: number, ticked: boolean, r = 6.5): Shape[] => [
  box(x - r, y - r, 2 * r, 2 * r, 1, r / 3),
  ...(ticked ? [cross(x, y, 0.55 * r)] : []),
]

export const moved = (marks: Graphic[], x: number, y: number): Graphic[] =>
  marks.map((mark) => ({ ...mark, x: mark.x + x, y: mark.y + y }))

export const times = <T>(count: number, make: (i: number) => T[]): T[] =>
  Array.from({ length: count }, (_, i) => make(i)).flat()
