import type { ConditionKind } from '../sheet/state'

export interface PanicResult {
  /** The highest d10 + Stress that gives it. */
  upTo: number
  name: string
  /** What is left to the GM to narrate. */
  words: string
  /** Besides Fear, which they all add. */
  conditions: ConditionKind[]
  /** The character's allies face a Panic test too. */
  spreads?: boolean
}

const CATATONIC: PanicResult = {
  upTo: Infinity,
  name: 'Catatonic',
  words: 'a mental break',
  conditions: ['prone', 'stunned'],
}

const PANIC_TABLE: PanicResult[] = [
  { upTo: 2, name: 'Tremble', words: '', conditions: [] },
  { upTo: 4, name: 'Spasm', words: 'drops what is held', conditions: [] },
  { upTo: 6, name: 'Freeze', words: '', conditions: ['stunned'] },
  { upTo: 8, name: 'Scream', words: 'allies test Panic too', conditions: [], spreads: true },
  { upTo: 10, name: 'Fight or Flight', words: 'for three actions, and a mental break', conditions: [] },
]

export const panicAt = (total: number) => PANIC_TABLE.find(({ upTo }) => total <= upTo) ?? CATATONIC
