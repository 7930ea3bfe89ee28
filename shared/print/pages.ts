import { HEADING_HEIGHT, type Band, type Column, type Drawing, type Section } from './blocks'
import { moved, type Graphic } from './marks'
import { heightOf, pencilLine, stripsOfRow, type Strip } from './strips'
import type { Ruler } from './wrap'

export interface PageSetup {
  ruler: Ruler
  pageHeight: number
}

const TOP = 42
export const FOOT = 66

interface Spacing {
  /** The height of a row. */
  pitch: number
  /** How many empty lines each section gets, at the least. */
  spare: number
  gap: number
}

/** From the most open to the closest. */
const SPACINGS: Spacing[] = [
  { pitch: 27, spare: 3, gap: 22 },
  { pitch: 27, spare: 2, gap: 20 },
  { pitch: 26, spare: 1, gap: 20 },
  { pitch: 24, spare: 1, gap: 16 },
  { pitch: 22, spare: 1, gap: 14 },
  { pitch: 22, spare: 0, gap: 14 },
  { pitch: 20, spare: 0, gap: 11 },
]

/** A band up to this tall moves to the next page whole. */
const SHORT_BAND = 280

interface Place {
  page: number
  y: number
}

const later = (a: Place, b: Place) => (a.page - b.page || a.y - b.y) > 0

/** Pours bands onto pages. Each column runs on by itself, and the next band starts below the longest. */
class Pages {
  readonly marks: Graphic[][] = [[]]
  private readonly bottom: number

  constructor(
    private readonly setup: PageSetup,
    private readonly spacing: Spacing,
  ) {
    this.bottom = setup.pageHeight - FOOT
  }

  private put({ height, marks }: Drawing, x: number, at: Place): Place {
    const page = (this.marks[at.page] ??= [])
    page.push(...moved(marks, x, at.y))
    return { page: at.page, y: at.y + height }
  }

  private stripsOf({ body, ruled = 0, full }: Section, isLast: boolean): Strip[] {
    const { pitch, spare } = this.spacing
    const strips = body.flatMap((block) =>
      'cells' in block ? stripsOfRow(block, ruled, pitch, this.setup.ruler) : block,
    )
    const empty = ruled && !full ? Math.max(isLast ? spare : Math.min(spare, 2), body.length ? 0 : 1) : 0
    return [...strips, ...Array.from({ length: empty }, () => pencilLine(ruled, pitch))]
  }

  private pour({ head, beside }: Section, strips: Strip[], x: number, from: Place): Place {
    const open = (at: Place) => (head ? this.put(head, x, at) : at)
    const fits = ({ y }: Place, room: number) => y + room <= this.bottom
    const nextPage = ({ page }: Place) => ({ page: page + 1, y: TOP })

    const first = Math.max(beside?.height ?? 0, strips[0]?.needs ?? strips[0]?.height ?? 0)
    let at = open(fits(from, (head?.height ?? 0) + first) ? from : nextPage(from))
    if (beside) this.put(beside, x, at)
    for (const strip of strips) at = this.put(strip, x, fits(at, strip.needs ?? strip.height) ? at : open(nextPage(at)))
    return at
  }

  /** Rules what is left of a column, down to `end` or the foot of its page. */
  private fill({ x, sections }: Column, from: Place, end: Place): void {
    const { ruled, full } = sections.at(-1) ?? {}
    const { pitch } = this.spacing
    const limit = from.page < end.page ? this.bottom : end.y + 2
    for (let at = from; ruled && !full && at.y + pitch <= limit;) at = this.put(pencilLine(ruled, pitch), x, at)
  }

  private measured(columns: Column[], gap: number) {
    const set = columns.map((column) => {
      const sections = column.sections.map((section) => {
        const strips = this.stripsOf(section, section === column.sections.at(-1))
        const height = (section.head?.height ?? 0) + Math.max(heightOf(strips), section.beside?.height ?? 0)
        return { section, strips, height }
      })
      return { column, sections, height: sections.reduce((total, { height }) => total + height + gap, -gap) }
    })
    return { set, height: Math.max(...set.map((column) => column.height)) }
  }

  private band({ columns, rearranged }: Band, from: Place, isLast: boolean): Place {
    // With this gap between two sections, the lines of the second are level with those of the next column.
    const gap = 2 * this.spacing.pitch - HEADING_HEIGHT
    const [usual, other] = [this.measured(columns, gap), rearranged && this.measured(rearranged, gap)]
    const { set, height } = other && other.height < usual.height ? other : usual
    const start = height <= SHORT_BAND && from.y + height > this.bottom ? { page: from.page + 1, y: TOP } : from

    const ends = set.map(({ column, sections }) =>
      sections.reduce<Place>(
        (at, { section, strips }, i) => this.pour(section, strips, column.x, { ...at, y: at.y + (i ? gap : 0) }),
        start,
      ),
    )
    const unbroken = { page: start.page, y: Math.min(start.y + height, this.bottom) }
    const end = ends.reduce((a, b) => (later(a, b) ? a : b), unbroken)
    set.forEach(({ column }, i) => this.fill(column, ends[i] ?? end, isLast ? { ...end, y: this.bottom } : end))
    return end
  }

  lay(bands: Band[]): Graphic[][] {
    let at = { page: 0, y: TOP }
    bands.forEach((band, i) => {
      const gap = i ? (band.gap ?? this.spacing.gap) : 0
      at = this.band(band, { ...at, y: at.y + gap }, i === bands.length - 1)
    })
    return this.marks
  }
}

/** The marks of each page, spaced as openly as they can be without taking another page. */
export function layOut(bands: Band[], setup: PageSetup): Graphic[][] {
  const tries: Graphic[][][] = []
  for (const spacing of SPACINGS) {
    const pages = new Pages(setup, spacing).lay(bands)
    if (pages.length === 1) return pages
    tries.push(pages)
  }
  return tries.reduce((best, pages) => (pages.length < best.length ? pages : best))
}
