import type { Id } from '../engine/records'

export interface Plan {
  readonly id: Id
}
