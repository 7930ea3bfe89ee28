import { readRoll } from '@shared/engine/dice/answers'
import { APP_ROLLS, type RollAsk } from '@shared/engine/dice/question'
import type { Rolled } from '@shared/engine/dice/table'
import { orRefusal, Refusal } from '@shared/engine/refusal'

/** What the GM has entered for one roll. */
export interface RollEntry {
  ask: RollAsk
  typed: string
  ticks: string[]
  byApp: boolean
  /** The GM has tried to leave the field, so any problem with it is shown. */
  left: boolean
}

export const entryFor = (ask: RollAsk): RollEntry => ({
  ask,
  typed: ask.known.map((face) => `${face} `).join(''),
  ticks: [],
  byApp: false,
  left: false,
})

export type ParsedRoll =
  { answer: Rolled | typeof APP_ROLLS; problem?: undefined } | { answer?: undefined; problem: string }

function read({ ask, typed, ticks }: RollEntry, asFaces: boolean): ParsedRoll {
  const answer = orRefusal(() => readRoll(ask, typed, asFaces, [...ticks]))
  return answer instanceof Refusal ? { problem: answer.message } : { answer }
}

export function readEntry(entry: RollEntry, asFaces: boolean): ParsedRoll {
  if (entry.byApp) return { answer: APP_ROLLS }
  // Dice that were already down are not a total, even if there is just one.
  const untouched = entry.ask.known.length > 0 && entry.typed === entryFor(entry.ask).typed
  const parsed = read(entry, asFaces || untouched)
  if (!parsed.problem || untouched || read(entry, !asFaces).problem) return parsed
  return { problem: `${parsed.problem} If that is ${asFaces ? 'the total' : 'the die'}, press F.` }
}
