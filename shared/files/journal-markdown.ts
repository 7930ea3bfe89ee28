import { dateText, timeOfDay } from '../engine/clock'
import type { JournalLine } from '../engine/journal'
import type { Phrase } from '../engine/phrase'
import type { Campaign, Id } from '../engine/records'

/** Whatever the GM has typed stays text, and stays inside its own list item. */
const escaped = (text: string) =>
  text
    .replace(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/[\r\n]\s*/g, '\n')
    .replace(/(\n\d*)([-+=.)])/g, '$1\\$2')
    .replaceAll('\n', '\\\n  ')

const marked = (phrase: Phrase) =>
  phrase
    .map((part) => {
      if (typeof part === 'string') return escaped(part)
      const isBold = part.tone !== 'quiet' && /^[\p{L}\p{N}](?:.*[\p{L}\p{N}])?$/u.test(part.text)
      return isBold ? `**${escaped(part.text)}**` : escaped(part.text)
    })
    .join('')

/** Turns journal lines into Markdown, oldest first, with a heading for each day and each fight. */
export class JournalMarkdown {
  private readonly parts: string[]
  private day = ''
  private encounter: Id | null = null

  constructor(
    private readonly campaign: Campaign,
    private readonly encounterName: (id: Id) => string,
  ) {
    this.parts = [`# ${escaped(campaign.name)}\n`]
  }

  add({ minute, encounter, round, text, detail, dice }: JournalLine): void {
    const day = dateText(minute, this.campaign.firstDate)
    if (day !== this.day) this.parts.push(`\n## ${day}\n\n`)
    if (encounter !== null && (encounter !== this.encounter || day !== this.day))
      this.parts.push(`${day === this.day ? '\n' : ''}### ${escaped(this.encounterName(encounter))}\n\n`)
    else if (encounter !== this.encounter && day === this.day) this.parts.push('\n---\n\n')
    this.day = day
    this.encounter = encounter

    const when = round ? `Round ${round}` : timeOfDay(minute)
    const workings = [detail && marked(detail), dice && `d${dice.sides}: ${dice.faces.join(', ')}`].filter(Boolean)
    this.parts.push(`- ${when} · ${marked(text)}${workings.length ? ` (${workings.join('; ')})` : ''}\n`)
  }

  toString(): string {
    return this.parts.join('')
  }
}
