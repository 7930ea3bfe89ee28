import { withCommas } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'
import type { ImportedCharacter, FileRules } from './rules'

export interface Reader {
  rules: RuleSet
  files: FileRules
}

/** The campaign that files are read into. The other games are there to be told apart from its own. */
export interface Destination extends Reader {
  uuid: string
  minute: number
  others: Reader[]
}

/** What one file holds. */
export interface Contents {
  arrivals: ImportedCharacter[]
  /** What was passed over in the file as a whole. */
  notes: string[]
}

export const wrongGame = (theirs: string, { rules }: Destination): never =>
  refuse(`This is for ${theirs}, and the campaign plays ${rules.name}.`)

export function checkCount(characters: number): void {
  if (characters <= LIMITS.importedCharacters) return
  refuse(`One import can hold at most ${withCommas(LIMITS.importedCharacters)} characters.`)
}

/** Stands for a character who cannot be read, so that they are reported and the others still come in. */
export const unreadable = (name: string, reason: string, place?: string): ImportedCharacter => ({
  name,
  origin: '',
  place,
  read: () => refuse(reason),
})
