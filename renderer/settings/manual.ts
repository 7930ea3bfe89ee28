import { lexer, type MarkedToken, type Token } from 'marked'
import { begins, wordsOf } from '@shared/roster/name-matching'

/** A heading of the manual, with everything up to the next. */
export interface Topic {
  title: string
  depth: number
  blocks: MarkedToken[]
}

/** With no extensions, every token is one of marked's own. */
export const known = (tokens: Token[] = []) => tokens.filter((token): token is MarkedToken => token.type !== 'space')

export function topicsOf(markdown: string): Topic[] {
  const topics: Topic[] = []
  for (const block of known(lexer(markdown))) {
    if (block.type === 'heading') topics.push({ title: block.text, depth: block.depth, blocks: [] })
    else topics.at(-1)?.blocks.push(block)
  }
  return topics
}

/** The topics cut down to the paragraphs, items and rows that have every word typed, counting their heading's. */
export function searched(topics: Topic[], typed: string): Topic[] {
  const wanted = wordsOf(typed)
  if (!wanted.length) return topics

  return topics.flatMap((topic) => {
    const matches = (text: string) => {
      const words = wordsOf(`${topic.title} ${text}`)
      return wanted.every((start) => words.some((word) => begins(start, word)))
    }
    const blocks = topic.blocks.flatMap((block): MarkedToken[] => {
      if (block.type === 'list') {
        const items = block.items.filter(({ text }) => matches(text))
        return items.length ? [{ ...block, items, ordered: block.ordered && items.length === block.items.length }] : []
      }
      if (block.type !== 'table') return matches(block.raw) ? [block] : []
      const rows = block.rows.filter((cells) => matches(cells.map(({ text }) => text).join(' ')))
      return rows.length ? [{ ...block, rows }] : []
    })
    return blocks.length ? [{ ...topic, blocks }] : []
  })
}
