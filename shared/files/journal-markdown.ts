import { dateText, dayOf, timeOfDay } from '../engine/clock'
import type { JournalLine } from '../engine/journal'
import type { Campaign, Id } from '../engine/records'
import { escapedMarkdown } from '../engine/text/markdown'
import type { Phrase } from '../engine/text/phrase'

const marked = (phrase: Phrase) =>
  phrase
    .map((part) => {
      if (typeof part === 'string') return escapedMarkdown(part)
      const isBold = part.tone !== 'quiet' && /^[\p{L}\p{N}](?:.*[\p{L}\p{N}])?$/u.test(part.text)
      return isBold ? `**${escapedMarkdown(part.text)}**` : escapedMarkdown(part.text)
    })
    .join('')

/** Turns journal lines into Markdown, oldest first, with a heading for each day and each fight. */
export class JournalMarkdown {
  readonly title: string
  private day = 0
  private encounter: Id | null = null

  constructor(
    private readonly campaign: Campaign,
    private readonly encounterName: (id: Id) => string,
  ) {
    this.title = `# ${escapedMarkdown(campaign.name)}\n`
  }

  /** A line, under whatever headings it is the first to need. */
  next(line: JournalLine): string {
    const { minute, round, text, detail, dice } = line
    const when = round ? `Round ${round}` : timeOfDay(minute)
    const workings = [detail && marked(detail), dice && `d${dice.sides}: ${dice.faces.join(', ')}`].filter(Boolean)
    return `${this.headings(line)}- ${when} · ${marked(text)}${workings.length ? ` (${workings.join('; ')})` : ''}\n`
  }

  private headings({ minute, encounter }: JournalLine): string {
    const isNewDay = dayOf(minute) !== this.day
    if (!isNewDay && encounter === this.encounter) return ''
    this.day = dayOf(minute)
    this.encounter = encounter

    const day = isNewDay ? `## ${dateText(minute, this.campaign.firstDate)}\n\n` : ''
    const fight = encounter === null ? '' : `### ${escapedMarkdown(this.encounterName(encounter))}\n\n`
    return `\n${day + fight || '---\n\n'}`
  }
}
