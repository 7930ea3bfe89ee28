import { cell, passage, type Drawing, type Row } from './blocks'
import { box, CAPTION, centred, cross, FAINT, GREY, rule, SHEET_WIDTH, SMALL, textStyle, times, words } from './marks'
import type { Graphic } from './marks'

/** A run of boxes to tick off in a fight. With none, it is left out. */
export interface Tally {
  label: string
  boxes: number
  /** Something happens at each multiple of this. */
  heavyEvery?: number
  /** How many are ticked already. */
  crossed: number
  /** It is ticked from the right. */
  drains?: boolean
}

const NAME = 128
const PITCH = 18
const LINE = 17
const GAP = 16
/** With more boxes than this, a tally is a line to write the number on. */
const MOST = { first: 150, other: 10 }
const WRITE_IN = 84
/** For the first tally's label. */
const CAPTION_ROOM = 13 * PITCH

function boxesOf({ boxes, heavyEvery, crossed, drains }: Tally, x: number, across: number): Graphic[] {
  return times(boxes, (i) => {
    const [left, middle] = [x + PITCH * (i % across), LINE * Math.floor(i / across)]
    const heavy = heavyEvery !== undefined && (i + 1) % heavyEvery === 0
    const isCrossed = drains ? i >= boxes - crossed : i < crossed
    return [
      box(left, middle - 7.5, PITCH - 2, 15, heavy ? 1.9 : 0.7, 2.5),
      isCrossed
        ? cross(left + PITCH / 2 - 1, middle, 4.5)
        : centred(i + 1, left + PITCH / 2 - 1, middle, textStyle(heavy ? 'strong' : 'plain', 8.5, GREY), PITCH - 5),
    ]
  })
}

const writeIn = ({ boxes, crossed, drains }: Tally, x: number): Graphic[] => [
  ...(crossed ? [centred(drains ? boxes - crossed : crossed, x + 22, 0, SMALL)] : []),
  rule(x, 8, 44, 0.7),
  words(`of ${boxes}`, x + 48, 2, CAPTION, { room: WRITE_IN - 48 }),
]

/** A line of captions, and a row of tallies for each creature. All of them have the same tallies. */
export function tallyRows(names: string[], [first, ...rest]: [Tally, ...Tally[]]): (Drawing | Row)[] {
  const others = rest.filter(({ boxes }) => boxes > 0)
  const widthOf = ({ boxes }: Tally) => GAP + (boxes > MOST.other ? WRITE_IN : Math.max(40, boxes * PITCH))
  const lastOnes = (from: number) => others.slice(from).reduce((width, tally) => width + widthOf(tally), 0)
  const room = Math.floor((SHEET_WIDTH - NAME - lastOnes(0)) / PITCH)
  // Where it takes several lines, each ends on a heavy box if it can.
  const step = first.heavyEvery && first.heavyEvery <= room ? first.heavyEvery : 1
  const across = first.boxes <= room ? room : step > 1 ? step : room

  const firstWidth = first.boxes > MOST.first ? 0 : PITCH * Math.min(across, first.boxes)
  const end = NAME + Math.min(PITCH * room, Math.max(CAPTION_ROOM, firstWidth)) + lastOnes(0)
  const placed = [
    { tally: first, x: NAME, isLong: first.boxes > MOST.first },
    ...others.map((tally, i) => ({ tally, x: end - lastOnes(i) + GAP, isLong: tally.boxes > MOST.other })),
  ]
  const marks = placed.flatMap(({ tally, x, isLong }) =>
    isLong ? writeIn(tally, x) : boxesOf(tally, x, tally === first ? across : MOST.other),
  )
  // What is left of the row is for pencilling conditions on.
  if (SHEET_WIDTH - end > WRITE_IN) marks.push(rule(end + GAP, 8, SHEET_WIDTH - end - GAP, 0.8, FAINT))
  const lines = first.boxes > MOST.first ? 1 : Math.ceil(first.boxes / across)
  return [
    { height: 20, marks: placed.map(({ tally, x }) => words(tally.label, x, 13, CAPTION)) },
    ...names.map((name): Row => ({ cells: [cell(0, NAME - 8, passage(name, SMALL))], marks, lines, ruled: 'nowhere' })),
  ]
}
