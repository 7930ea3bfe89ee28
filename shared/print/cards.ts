import { withFooters } from './frame'
import { box, centred, FAINT, GREY, group, INK, shape, SHEET_WIDTH, textStyle, times, words } from './marks'
import type { Face, Graphic } from './marks'
import { FOOT, type PageSetup } from './pages'
import { PAPER, RED } from './plate'
import { balanced, type Ruler } from './wrap'

export interface PrintedCard {
  rank: string
  suit: string
  red: boolean
  title: string
  /** A sentence to a line. */
  words: string
  /** A `heavy` ending is printed solid. */
  ending?: { label: string; heavy?: boolean }
  /** In a box as wide as the card, and `PICTURE` high. */
  picture: Graphic[]
}

// A card is drawn at the size that it has on the screen, and then scaled to 59 × 86 mm.
const [WIDTH, HEIGHT] = [296, 432]
const SCALE = 0.855
const PICTURE = 270
/** The text keeps clear of the corners' indexes, and of the ending. */
const TEXT = { width: 244, top: 74, bottom: 378 }
/** A picture that would be smaller than this is left out. */
const LEAST_PICTURE = 110

interface Lines {
  height: number
  marks: Graphic[]
}

function centredLines(text: string, face: Face, size: number, top: number, ruler: Ruler): Lines {
  const style = textStyle(face, size)
  const pitch = 1.28 * size
  const lines = text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const rightToLeft = ruler.isRightToLeft(paragraph)
    const width = TEXT.width - (face === 'serif' ? 0 : 24)
    return balanced(paragraph, width, (piece) => ruler.width(piece, style)).map((line) => ({ line, rightToLeft }))
  })
  return {
    height: lines.length * pitch,
    marks: lines.map(({ line, rightToLeft }, i) =>
      words(line, WIDTH / 2, top + (i + 0.5) * pitch, style, { align: 'centre', rightToLeft }),
    ),
  }
}

function textAt(size: number, card: PrintedCard, ruler: Ruler): Lines {
  const onOneLine = (TEXT.width - 1) / ruler.width(card.title, textStyle('serif', 1))
  const title = centredLines(card.title, 'serif', Math.min(2 * size, Math.max(onOneLine, 1.25 * size)), 0, ruler)
  const body = centredLines(card.words, 'plain', size, title.height + 3, ruler)
  return { height: title.height + 3 + body.height, marks: [...title.marks, ...body.marks] }
}

/** No word is lost: long text first gets smaller, then takes the picture's room, and then gets smaller again. */
function fitted(card: PrintedCard, ruler: Ruler): Lines {
  for (let size = 15; ; size *= 0.95) {
    const text = textAt(size, card, ruler)
    if (text.height <= TEXT.bottom - (size > 12 ? PICTURE : TEXT.top)) return text
  }
}

function endingPill({ label, heavy }: NonNullable<PrintedCard['ending']>, ruler: Ruler): Graphic[] {
  const style = textStyle('strong', 13, heavy ? PAPER : INK)
  const width = ruler.width(label, style) + 28
  return [
    { ...box((WIDTH - width) / 2, 383, width, 24, 1.25, 12), fill: heavy ? INK : undefined },
    centred(label, WIDTH / 2, 395, style),
  ]
}

function cardMarks(card: PrintedCard, ruler: Ruler): Graphic[] {
  const { rank, suit, red, ending, picture } = card
  const colour = red ? RED : INK
  const index = [
    centred(rank, 26, 27, textStyle('serif', 28, colour), 32),
    centred(suit, 26, rank ? 54 : 26, textStyle('plain', 25, colour)),
  ]
  const text = fitted(card, ruler)
  const top = Math.min(PICTURE + 2, TEXT.bottom - text.height)
  const scale = Math.min(1, top / PICTURE)
  return [
    shape('M48 13H277Q283 13 283 19V356M248 419H19Q13 419 13 413V76', 0, 0, 0.75, { colour: GREY }),
    ...(top < LEAST_PICTURE
      ? []
      : [group(picture, (WIDTH * (1 - scale)) / 2, 14 * (1 - scale), `scale(${scale * (0.95 + 0.05 * scale)})`)]),
    ...index,
    group(index, WIDTH, HEIGHT, 'rotate(180)'),
    group(text.marks, 0, top),
    ...(ending ? endingPill(ending, ruler) : []),
  ]
}

const ACROSS = 3
const ON_A_PAGE = ACROSS * ACROSS

/** Cards that touch, so that one cut parts two. The marks to cut by are in the margins, and where four corners meet. */
function pageOf(cards: PrintedCard[], { ruler, pageHeight }: PageSetup): Graphic[] {
  const [width, height] = [WIDTH * SCALE, HEIGHT * SCALE]
  const left = (SHEET_WIDTH - ACROSS * width) / 2
  const top = Math.min((pageHeight - ACROSS * height) / 2, pageHeight - FOOT - ACROSS * height + 12)
  const rows = Math.ceil(cards.length / ACROSS)
  const cuts = [
    ...times(ACROSS + 1, (i) => [`M${i * width} -3v-11M${i * width} ${rows * height + 3}v11`]),
    ...times(rows + 1, (i) => [`M-3 ${i * height}h-14M${ACROSS * width + 3} ${i * height}h14`]),
  ]
  const corners = times(rows + 1, (row) => times(ACROSS + 1, (i) => [`M${i * width - 4} ${row * height}h8m-4 -4v8`]))
  return [
    shape(cuts.join(''), left, top, 0.6),
    shape(corners.join(''), left, top, 0.5, { colour: FAINT }),
    ...cards.map((card, i) =>
      group(
        cardMarks(card, ruler),
        left + width * (i % ACROSS),
        top + height * Math.floor(i / ACROSS),
        `scale(${SCALE})`,
      ),
    ),
  ]
}

export function cardPages(cards: PrintedCard[], what: string, setup: PageSetup): Graphic[][] {
  const pages = times(Math.ceil(cards.length / ON_A_PAGE), (i) => [
    pageOf(cards.slice(i * ON_A_PAGE, (i + 1) * ON_A_PAGE), setup),
  ])
  // The cards reach lower than a sheet's last line does.
  return withFooters(pages, '', `${what} · print at full size`, { ...setup, pageHeight: setup.pageHeight + 14 })
}
