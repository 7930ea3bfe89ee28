import { clockText, dateText, type Clock } from '../engine/clock'
import { encounterStarted } from '../engine/fight/encounters'
import { roundBegan } from '../engine/fight/turns'
import type { Campaign } from '../engine/records'
import { escapedMarkdown } from '../engine/text/markdown'
import { eveningBegan } from '../journal/outcomes'
import type { KnownLine, StoryLine } from './known'
import { entryText, type Standing } from './standing'

/** What the players may be told of an evening or a fight, and of where they stand now. */
export interface Recap {
  title: string
  clock: Clock
  standing: Standing[]
  story: StoryLine[]
}

const HEADINGS = new Map([
  [eveningBegan.type, '#'],
  [encounterStarted.type, '##'],
  [roundBegan.type, '###'],
])

export const isHeading = ({ type }: KnownLine) => HEADINGS.has(type)

const literal = (words: string) => escapedMarkdown(words.trim())

export function storyMarkdown(lines: readonly KnownLine[], firstDate: Campaign['firstDate']): string {
  const blocks: string[][] = []
  let list: string[] | null = null
  let date = ''

  for (const { type, minute, text } of lines) {
    const heading = HEADINGS.get(type)
    const today = dateText(minute, firstDate)
    const above = [heading && `${heading} ${literal(text)}`, today !== date && `**${today}**`]
    date = today
    for (const words of above) {
      if (!words) continue
      blocks.push([words])
      list = null
    }
    if (heading) continue
    if (!list) blocks.push((list = []))
    list.push(`- ${literal(text)}`)
  }
  return `${blocks.map((block) => block.join('\n')).join('\n\n')}\n`
}

function standingMarkdown({ name, score, injuries, conditions, needs, fit }: Standing): string {
  const lines = [
    ...[...injuries, ...conditions].map(entryText),
    ...needs.map((need) => `Needed first: ${entryText(need)}`),
  ]
  const summary = literal([fit, score && `${score}.`].join(' '))
  return [`## ${literal(name)}`, summary, lines.map((line) => `- ${literal(line)}`).join('\n')]
    .filter(Boolean)
    .join('\n\n')
}

export function recapMarkdown({ clock: { minute, firstDate }, standing, story }: Recap): string {
  const opening = standing.length ? [`# Where everyone stands`, `**${clockText(minute, firstDate)}**`] : []
  return [...opening, ...standing.map(standingMarkdown), storyMarkdown(story, firstDate)].join('\n\n')
}
