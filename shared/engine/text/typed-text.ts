const DIGIT = /\p{Nd}/u

/** Unicode keeps each script's digits in a run from 0 to 9, though some runs follow one another with no gap. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0
  let before = 0
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++
  return before % 10
}

/** The text with every script's digits as 0 to 9, and with full-width letters, signs and minuses as plain ones. */
export const plainDigits = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(valueOf(digit)))
    // A Japanese input method types its long vowel mark for the minus key.
    .replace(/−|(?<!\p{L})[–ー](?=\d)/gu, '-')

/** Digits in any script, perhaps after a sign, or else NaN. `Number` alone would also take "", "1e3" and "0x10". */
export function typedWhole(typed: string): number {
  const plain = plainDigits(typed).trim()
  // Adding 0 turns −0 into 0.
  return /^[-+]?\d+$/.test(plain) ? Number(plain) + 0 : NaN
}

/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks spell the word. */
const ACCENTS = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u065f]/gu

/** Letters that Unicode does not take apart. */
const SPELT: Partial<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '’': "'",
}

/** ASCII, and the signs that the journal is full of. */
const USUAL = /^[ -~’−·→×♠♥♦♣]*$/

/** The text as every search and match compares it: whatever its case, accents, width or digits. */
export const fold = (text: string): string =>
  USUAL.test(text)
    ? text.toLowerCase().replaceAll('’', "'").replaceAll('−', '-')
    : plainDigits(text.normalize('NFKD').toLowerCase())
        .replace(ACCENTS, '')
        .replace(/[^ -~]/g, (letter) => SPELT[letter] ?? letter)
        .normalize()

export const sameText = (a: string, b: string): boolean => a === b || fold(a) === fold(b)

/** Made on first use, because the first collator loads its tables and would hold up the start. */
let collator: Intl.Collator | undefined

/** The order of every list of names: Ganger 2 before Ganger 10, and Émile among the Es. */
export const compareText = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b)
