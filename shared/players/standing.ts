import type { Id } from '../engine/records'
import type { Entry } from './phone-rules'

/** What ails a character, in the game's words. */
export interface Ailments {
  /** "Wound Total 9, of Health 12" */
  score: string
  injuries: Entry[]
  conditions: Entry[]
}

/** Where one of the party stands, as the players know it. */
export interface Standing extends Ailments {
  id: Id
  name: string
  /** When the character will be fit, in a sentence or two. */
  fit: string
  isFit: boolean
  /** Each treatment that is needed first, with its day if the plan has one. */
  needs: Entry[]
}

export const entryDetail = ({ value, detail }: Entry) => [value, detail].filter(Boolean).join(' · ')

/** "Broken Foot (left): Move is halved" */
export const entryText = (entry: Entry) => [entry.title, entryDetail(entry)].filter(Boolean).join(': ')
