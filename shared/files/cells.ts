import { refuse } from '../engine/refusal'
import { listed } from '../engine/text/phrase'
import { fold, plainDigits } from '../engine/text/typed-text'

/** A word with its case, accents, spaces and punctuation gone, for comparing. */
export const bare = (word: string) => fold(word).replace(/[^\p{L}\p{N}]/gu, '')

export const plainName = ({ name }: { name: string }) => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase()

/** "1.20E+01" is 12. "1.2E+05" is left as it is, since a spreadsheet may have rounded away its last digits. */
const withoutExponent = (text: string) =>
  text.replace(/(\d)(?:[.,](\d+))?E\+?(\d+)$/i, (all, first: string, rest = '', power: string) => {
    const places = Number(power)
    return places <= rest.length && !Number(rest.slice(places)) ? first + rest.slice(0, places) : all
  })

/** Spreadsheets may add a zero fraction. Three zeros could as well be thousands, so that is no whole number. */
export function wholeIn(text: string): number | null {
  const written = withoutExponent(plainDigits(text.normalize('NFKC')).trim())
  const [, sign, digits] = /^([+−–-]?) ?(\d+)(?:[.,]0{1,2})?$/.exec(written) ?? []
  if (digits === undefined) return null
  return sign && sign !== '+' ? 0 - Number(digits) : Number(digits)
}

export const wholeCell = (cell: string): number => wholeIn(cell) ?? refuse(`“${cell}” is not a whole number.`)

/** One of `choices`, or what one of `others` stands for. */
export function choiceCell<const T extends string>(
  cell: string,
  choices: readonly T[],
  others: Record<string, NoInfer<T>> = {},
): T {
  return (
    choices.find((choice) => bare(choice) === bare(cell)) ??
    new Map(Object.entries(others)).get(bare(cell)) ??
    refuse(`“${cell}” is not one of ${listed(choices, choices.length)}.`)
  )
}

const YES_OR_NO = { y: 'yes', true: 'yes', x: 'yes', 1: 'yes', n: 'no', false: 'no', 0: 'no' } as const

export const tickCell = (cell: string) => choiceCell(cell, ['yes', 'no'], YES_OR_NO) === 'yes'

export const tickText = (ticked: boolean) => (ticked ? 'yes' : 'no')

export const listCell = (cell: string): string[] => cell.split(/[,;\n]/).flatMap((entry) => entry.trim() || [])
