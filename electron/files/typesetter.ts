import bidiFactory from 'bidi-js'
import type { Face, TextStyle } from '@shared/print/marks'
import { lettersOf, type Ruler } from '@shared/print/wrap'
import { Fonts, type FontName } from './fonts'

const bidi = bidiFactory()

/** Text in one font and one direction. An odd level reads from right to left. */
interface Run {
  text: string
  font: FontName
  level: number
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u
const NO_GLYPH = { text: '\uFFFD', font: 'DejaVuSans' } as const

/** Reverses every stretch at or above each level in turn, which is the last step of Unicode's bidirectional algorithm. */
function leftToRight(runs: Run[], level = 1): Run[] {
  const stretches: Run[][] = []
  for (const run of runs) {
    const last = stretches.at(-1)
    if (run.level >= level && last?.[0] && last[0].level >= level) last.push(run)
    else stretches.push([run])
  }
  return stretches.flatMap((stretch) =>
    stretch.every((run) => run.level >= level) ? leftToRight(stretch, level + 1).reverse() : stretch,
  )
}

/** The font engine reverses a run if its script is Arabic or Hebrew, whatever its level, and mirrors no brackets. */
function forFontEngine({ text, level }: Run): string {
  const isBackward = level % 2 === 1
  const letters = lettersOf(text).map((letter) => (isBackward && bidi.getMirroredCharacter(letter)) || letter)
  if (isBackward !== RIGHT_TO_LEFT.test(text)) letters.reverse()
  // It also lays out each word by itself, from the left, unless the spaces are no-break ones.
  return isBackward ? letters.join('').replaceAll(' ', '\u00A0') : letters.join('')
}

/** Measures and draws lines of text in any script, which PDFKit does only for one font and one direction. */
export class Typesetter implements Ruler {
  /** The letters that no font has. */
  readonly missing = new Set<string>()
  private readonly fonts: Fonts
  private readonly widths = new Map<string, number>()

  constructor(private readonly pdf: PDFKit.PDFDocument) {
    this.fonts = new Fonts(pdf)
  }

  isRightToLeft(paragraph: string): boolean {
    return RIGHT_TO_LEFT.test(paragraph) && bidi.getEmbeddingLevels(paragraph).paragraphs[0]?.level === 1
  }

  private runsOf(line: string, face: Face, rightToLeft?: boolean): Run[] {
    const isMixed = rightToLeft || RIGHT_TO_LEFT.test(line)
    const whole = !isMixed && !/[^ -~]/.test(line) && this.fonts.find(line, face)
    if (whole) return [{ text: line, font: whole, level: 0 }]

    const direction = rightToLeft === undefined ? 'auto' : rightToLeft ? 'rtl' : 'ltr'
    const levels = isMixed ? bidi.getEmbeddingLevels(line, direction).levels : []
    const runs: Run[] = []
    let at = 0
    // A word keeps to one font if it can, so that a name with one rare letter does not look patched.
    for (const word of line.match(/[^ ]+ *| +/g) ?? []) {
      const ofWord = this.fonts.find(word, face)
      for (const letter of lettersOf(word)) {
        const found = ofWord ?? this.fonts.find(letter, face)
        if (!found) this.missing.add(letter)
        const { text, font } = found ? { text: letter, font: found } : NO_GLYPH
        const level = levels[at] ?? 0
        const last = runs.at(-1)
        if (last?.font === font && last.level === level) last.text += text
        else runs.push({ text, font, level })
        at += letter.length
      }
    }
    return leftToRight(runs).map((run) => ({ ...run, text: forFontEngine(run) }))
  }

  private widthOf({ text, font }: Run, size: number): number {
    return this.pdf.font(font, size).widthOfString(text)
  }

  width(line: string, { face, size }: TextStyle): number {
    const key = `${face} ${line}`
    const width = this.widths.get(key) ?? this.runsOf(line, face).reduce((sum, run) => sum + this.widthOf(run, 1), 0)
    this.widths.set(key, width)
    return width * size
  }

  draw(line: string, { face, size }: TextStyle, left: number, baseline: number, rightToLeft?: boolean): void {
    let x = left
    for (const run of this.runsOf(line, face, rightToLeft)) {
      const width = this.widthOf(run, size)
      this.pdf.text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' })
      x += width
    }
  }
}
