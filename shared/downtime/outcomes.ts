import { clockText, dateText, DAY, spanText } from '../engine/clock'
import { outcome } from '../engine/outcome'
import { counted, joined, listed, say, toned } from '../engine/phrase'
import type { Campaign, Id } from '../engine/records'

type Dated = Pick<Campaign, 'firstDate'>

/** What one day did, for each character whom it did anything to. */
export interface DayReport extends Dated {
  /** When it began. */
  minute: number
  entries: { who: Id; name: string; concealed: boolean; words: string[] }[]
}

export interface StayReport extends Dated {
  from: number
  to: number
  asked: number
  played: number
  days: DayReport[]
  /** Why it should not go on unasked. */
  stop: string | null
  unfit: { name: string; concealed: boolean }[]
}

const known = <T extends { concealed: boolean }>(people: T[]) => people.filter(({ concealed }) => !concealed)

const entryText = ({ name, words }: DayReport['entries'][number]) => `${name}: ${words.join(', ')}`

export const dayPassed = outcome<DayReport>('dayPassed', ({ minute, firstDate, entries }, cast) => ({
  kind: 'healing',
  text: say`${toned('strong', `Since ${dateText(minute, firstDate)}`)}. ${joined(
    entries.map(({ who, words }) => say`${cast.name(who)}: ${words.join(', ')}`),
    '. ',
  )}`,
}))

export function stayHeading({ from, to, played }: StayReport): string {
  if (!played) return 'The day is cut short'
  if (played === 1) return to - from < DAY ? 'A night passes' : 'A day passes'
  return `${counted(played, 'day')} pass`
}

export const standingText = (unfit: StayReport['unfit']) =>
  unfit.length
    ? `Not yet fit: ${listed(
        unfit.map(({ name }) => name),
        8,
      )}.`
    : 'Everyone is fit.'

export const daysPassed = outcome<StayReport>('daysPassed', (report) => ({
  kind: 'time',
  text: say`${stayHeading(report)}${report.stop && say`. ${toned('wound', report.stop)}`}`,
  detail: [`It is ${clockText(report.to, report.firstDate)}. ${standingText(report.unfit)}`],
  seen: stayHeading(report),
}))

/** The report as plain text for the players, so without anyone who is concealed. */
export function reportText(report: StayReport): string {
  const { from, to, firstDate, days, unfit } = report
  const heading = `${stayHeading(report)}, from ${clockText(from, firstDate)} to ${clockText(to, firstDate)}`
  const told = days
    .filter(({ entries }) => known(entries).length)
    .map(({ minute, entries }) =>
      [dateText(minute, firstDate), ...known(entries).map((entry) => `- ${entryText(entry)}`)].join('\n'),
    )
  return [heading, ...told, standingText(known(unfit))].join('\n\n')
}

export const timeMoved = outcome<{ minutes: number }>('timeMoved', ({ minutes }) => ({
  kind: 'time',
  text: [`Time passes: ${spanText(minutes)}`],
  seen: `Time passes: ${spanText(minutes)}`,
}))

export const clockCorrected = outcome<Dated & { minute: number }>('clockCorrected', ({ minute, firstDate }) => ({
  kind: 'time',
  text: [`The clock is set to ${clockText(minute, firstDate)}`],
}))
