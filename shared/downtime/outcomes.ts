import { DAY, spanText } from '../engine/clock'
import { outcome } from '../engine/outcome'
import type { Id } from '../engine/records'
import { counted, joined, listed, say, toned } from '../engine/text/phrase'

// A journal line gives no date of its own, since the GM can change the calendar that its heading is dated by.

/** What one day did, for each character whom it did anything to. */
export interface DayReport {
  /** When it began. */
  minute: number
  /** `seen` is the same without the character's secrets. */
  entries: { who: Id; name: string; words: string[]; seen?: string[] }[]
}

export interface StayReport {
  from: number
  to: number
  asked: number
  played: number
  days: DayReport[]
  /** Why it should not go on unasked. */
  stop: string | null
  unfit: { who: Id; name: string }[]
}

export const dayPassed = outcome<DayReport>('dayPassed', ({ entries }, people) => ({
  kind: 'healing',
  text: say`${toned('strong', 'By the next day')}. ${joined(
    entries.map(({ who, words }) => say`${people.name(who)}: ${words.join(', ')}`),
    '. ',
  )}`,
}))

/** What days of rest did for someone outside the party. */
export const mendedAlone = outcome<{ who: Id; words: string[] }>('mendedAlone', ({ who, words }, people) => ({
  kind: 'healing',
  text: say`Meanwhile, ${people.name(who)}: ${words.join(', ')}`,
  quiet: true,
}))

export function stayHeading({ from, to, played }: StayReport): string {
  if (!played) return 'The day is cut short'
  if (played === 1) return to - from < DAY ? 'A night passes' : 'A day passes'
  return `${counted(played, 'day')} pass`
}

export const standingText = (unfit: { name: string }[]) =>
  unfit.length
    ? `Not yet fit: ${listed(
        unfit.map(({ name }) => name),
        8,
      )}.`
    : 'Everyone is fit.'

export const daysPassed = outcome<StayReport>('daysPassed', (report) => ({
  kind: 'time',
  text: say`${stayHeading(report)}${report.stop && say`. ${toned('wound', report.stop)}`}`,
  detail: [standingText(report.unfit)],
  seen: stayHeading(report),
}))

export const timeMoved = outcome<{ minutes: number }>('timeMoved', ({ minutes }) => ({
  kind: 'time',
  text: [`Time passes: ${spanText(minutes)}`],
  seen: `Time passes: ${spanText(minutes)}`,
}))

export const clockStopped = outcome<{ who: Id; plight: string }>('clockStopped', ({ who, plight }, people) => ({
  kind: 'time',
  text: say`The clock stops: ${people.name(who)} is ${toned('wound', plight)}`,
}))

export const clockCorrected = outcome<{ by: number }>('clockCorrected', ({ by }) => ({
  kind: 'time',
  text: [by ? `The clock is set ${by > 0 ? 'forward' : 'back'} by ${spanText(Math.abs(by))}` : 'The calendar is set'],
}))
