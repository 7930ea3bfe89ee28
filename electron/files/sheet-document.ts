import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import type { Paper } from '@shared/api/calls/files'
import { listed } from '@shared/engine/text/phrase'
import { SHEET_WIDTH, type Graphic, type Group, type Picture, type Shape, type Words } from '@shared/print/marks'
import { printable } from '@shared/print/wrap'
import { Typesetter } from './typesetter'

/** In points. */
const PAPER_SIZES: Record<Paper, [number, number]> = { A4: [595.28, 841.89], Letter: [612, 792] }
const POINTS_PER_UNIT = 0.66

/** Tried in a document of its own, since a broken picture would spoil the real one. */
export function isSoundJpeg(bytes: Buffer): boolean {
  try {
    return bytes.readUInt16BE() === 0xffd8 && Boolean(new PDFDocument({ font: '' }).image(bytes))
  } catch {
    return false
  }
}

/** A PDF that draws pages of marks. */
export class SheetDocument {
  readonly typesetter: Typesetter
  /** In the units of marks. */
  readonly pageHeight: number
  private readonly pdf: PDFKit.PDFDocument
  private readonly bytes: Promise<Buffer>

  constructor(
    title: string,
    private readonly paper: Paper,
  ) {
    this.pdf = new PDFDocument({ autoFirstPage: false, font: '', info: { Title: title, Creator: 'Tourniquet' } })
    this.bytes = buffer(this.pdf)
    this.typesetter = new Typesetter(this.pdf)
    this.pageHeight = PAPER_SIZES[paper][1] / POINTS_PER_UNIT
  }

  /** `bookmark` names the page in the reader's list. `portrait` is a JPEG. */
  addPage(marks: Graphic[], bookmark: string | null, portrait: Buffer | null): void {
    const size = PAPER_SIZES[this.paper]
    this.pdf.addPage({ size, margin: 0 })
    if (bookmark) this.pdf.outline.addItem(bookmark)
    this.pdf.translate((size[0] - SHEET_WIDTH * POINTS_PER_UNIT) / 2, 0).scale(POINTS_PER_UNIT)
    this.pdf.lineJoin('round').lineCap('round')
    this.draw(marks, portrait)
  }

  private draw(marks: Graphic[], portrait: Buffer | null): void {
    for (const mark of marks) {
      if (mark.kind === 'words') this.words(mark)
      else if (mark.kind === 'shape') this.shape(mark)
      else if (mark.kind === 'group') this.group(mark)
      else if (portrait) this.picture(mark, portrait)
    }
  }

  private group({ x, y, marks, transform = '', within }: Group): void {
    const { pdf } = this
    pdf.save().translate(x, y)
    for (const [, step, numbers = ''] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
      const [a = 0, b, c = 0] = numbers.split(/[ ,]+/).map(Number)
      if (step === 'translate') pdf.translate(a, b ?? 0)
      else if (step === 'scale') pdf.scale(a, b ?? a)
      else pdf.rotate(a, { origin: [b ?? 0, c] })
    }
    if (within) pdf.path(within).clip()
    this.draw(marks, null)
    pdf.restore()
  }

  private words({ text: given, x, y, textStyle, align, room = Infinity, rightToLeft }: Words): void {
    const text = printable(given)
    const natural = this.typesetter.width(text, textStyle)
    const width = Math.min(natural, room)
    const size = natural > room ? (textStyle.size * room) / natural : textStyle.size
    const left = x - width * { left: 0, centre: 0.5, right: 1 }[align ?? 'left']
    this.pdf.fillColor(textStyle.colour)
    this.typesetter.draw(text, { ...textStyle, size }, left, y + 0.36 * size, rightToLeft)
  }

  private shape({ path, x, y, scale = 1, within, line, colour, fill, opacity, sharp }: Shape): void {
    const { pdf } = this
    pdf.save().transform(scale, 0, 0, scale, x, y)
    if (within) pdf.path(within).clip()
    if (opacity) pdf.opacity(opacity)
    if (sharp) pdf.lineCap('butt').lineJoin('miter')
    pdf.lineWidth(line / scale).path(path)
    if (fill && line) pdf.fillAndStroke(fill, colour)
    else if (fill) pdf.fill(fill)
    else pdf.stroke(colour)
    pdf.restore()
  }

  private picture({ x, y, size }: Picture, jpeg: Buffer): void {
    this.pdf.save().roundedRect(x, y, size, size, 8).clip()
    // A tall picture keeps its top, where the head is.
    this.pdf.image(jpeg, x, y, { cover: [size, size], align: 'center' }).restore()
  }

  /** What could not be printed. */
  get warnings(): string[] {
    const letters = [...this.typesetter.missing].map((letter) => `“${letter}”`)
    return letters.length ? [`The sheet’s fonts lack ${listed(letters, 20)}, so a stand-in is printed.`] : []
  }

  finish(): Promise<Buffer> {
    this.pdf.end()
    return this.bytes
  }
}
