import type { Body } from '../engine/bodies'
import type { Draft } from '../engine/characters'

export const STARTER_TAG = 'starter'

/** What a creature of a starter bestiary has in any game. */
export interface Starter {
  name: string
  tag: string
  /** Left out, it is a person. */
  body?: Body
  minion?: boolean
  /** How to run it. */
  notes: string
}

export const starterTemplate = ({ name, tag, body, minion, notes }: Starter, sheet: Draft['sheet']): Draft => ({
  name,
  kind: 'template',
  side: 'enemy',
  tags: [tag, STARTER_TAG],
  minion,
  privateNotes: notes,
  sheet: { ...sheet, body },
})
