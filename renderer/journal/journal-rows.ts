import type { JournalPage } from '@shared/api/calls/journal'
import { dateText, dayOf } from '@shared/engine/clock'
import { encounterStarted } from '@shared/engine/fight/encounters'
import { roundBegan } from '@shared/engine/fight/turns'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import type { Campaign } from '@shared/engine/records'
import { eveningBegan } from '@shared/journal/outcomes'

export interface Heading {
  kind: 'evening' | 'day' | 'fight' | 'round'
  text: string
}

export type JournalRow =
  { key: string; heading: Heading; line?: never } | { key: string; line: JournalLine; heading?: never }

/** Lines that say no more than the heading over them. */
const SAID_BY_A_HEADING = [eveningBegan.type, encounterStarted.type, roundBegan.type]

function headingsOver(
  line: JournalLine,
  last: JournalLine | undefined,
  page: JournalPage,
  firstDate: Campaign['firstDate'],
) {
  const evening = isOutcome(eveningBegan, line) ? line.data.evening : null
  const newDay = !last || evening !== null || dayOf(line.minute) !== dayOf(last.minute)
  const newFight = newDay ? line.encounter !== null : line.encounter !== last.encounter
  const fight = line.encounter === null ? 'Between fights' : (page.fights[line.encounter] ?? 'A fight')
  const headings: (Heading | false)[] = [
    evening !== null && { kind: 'evening', text: `Game session ${evening}` },
    newDay && { kind: 'day', text: dateText(line.minute, firstDate) },
    newFight && { kind: 'fight', text: fight },
    Boolean(line.round) && (newFight || line.round !== last?.round) && { kind: 'round', text: `Round ${line.round}` },
  ]
  return headings.filter((heading) => heading !== false)
}

/** The lines, under a heading for each evening, day, fight and round. */
export function rowsOf(page: JournalPage, firstDate: Campaign['firstDate']): JournalRow[] {
  return page.lines.flatMap((line, i): JournalRow[] => [
    ...headingsOver(line, page.lines[i - 1], page, firstDate).map((heading) => ({
      key: `${heading.kind} ${line.id}`,
      heading,
    })),
    ...(SAID_BY_A_HEADING.includes(line.type) ? [] : [{ key: String(line.id), line }]),
  ])
}
