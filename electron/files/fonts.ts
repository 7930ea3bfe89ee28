import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { create } from 'fontkit'
import type { Face } from '@shared/print/marks'
import FONTS from './fonts.json'

export type FontName = keyof typeof FONTS

const FAR_SCRIPTS: FontName[] = ['NotoEmoji', 'NotoSansSC', 'NotoSansKR']

/** Each face is the first of its fonts that has the letters. */
const FONTS_OF_FACE: Record<Face, [FontName, ...FontName[]]> = {
  plain: ['InstrumentSans-Regular', 'DejaVuSans', ...FAR_SCRIPTS],
  strong: ['InstrumentSans-SemiBold', 'DejaVuSans-Bold', 'DejaVuSans', ...FAR_SCRIPTS],
  serif: ['Fraunces-SemiBold', 'DejaVuSerif-Bold', 'DejaVuSans-Bold', 'DejaVuSans', ...FAR_SCRIPTS],
}

const pathOf = (name: FontName) =>
  import.meta.env.MODE === 'production'
    ? path.join(import.meta.dirname, '../fonts', `${name}.ttf`)
    : createRequire(import.meta.url).resolve(FONTS[name])

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu

/** The fonts of one document. Each is read when a letter first needs it, and let go with the document. */
export class Fonts {
  private readonly opened = new Map<FontName, (codePoint: number) => boolean>()

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  private open(name: FontName) {
    const bytes = fs.readFileSync(pathOf(name))
    const font = create(bytes)
    const has = (codePoint: number) => 'hasGlyphForCodePoint' in font && font.hasGlyphForCodePoint(codePoint)
    this.pdf.registerFont(name, bytes)
    this.opened.set(name, has)
    return has
  }

  /** The first font of a face that has all of this text. */
  find(text: string, face: Face): FontName | undefined {
    const codePoints = Array.from(text.replace(UNSEEN, ''), (letter) => letter.codePointAt(0) ?? 0)
    return FONTS_OF_FACE[face].find((name) => codePoints.every(this.opened.get(name) ?? this.open(name)))
  }
}
