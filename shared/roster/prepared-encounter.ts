import type { Id } from '../engine/records'

export interface PreparedEncounter {
  readonly id: Id
}
