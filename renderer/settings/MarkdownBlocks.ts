import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type FunctionalComponent, type VNodeChild } from 'vue'
import PhraseText from '../ui/PhraseText'
import { known } from './manual'

const all = (tokens?: Token[]) => known(tokens).map(drawn)

const row = (tag: 'th' | 'td', cells: Tokens.TableCell[]) =>
  h(
    'tr',
    cells.map(({ tokens, text }) => h(text ? tag : 'td', all(tokens))),
  )

function drawn(token: MarkedToken): VNodeChild {
  switch (token.type) {
    case 'paragraph':
      return h('p', all(token.tokens))
    case 'strong':
    case 'em':
    case 'blockquote':
      return h(token.type, all(token.tokens))
    case 'codespan':
      return h('code', token.text)
    case 'code':
      return h('pre', token.text)
    case 'list':
      return h(
        token.ordered ? 'ol' : 'ul',
        token.items.map(({ tokens }) => h('li', all(tokens))),
      )
    case 'table':
      return h('table', [
        h('thead', row('th', token.header)),
        h(
          'tbody',
          token.rows.map((cells) => row('td', cells)),
        ),
      ])
    case 'link':
      return all(token.tokens)
    case 'text':
      return token.tokens ? all(token.tokens) : h(PhraseText, { of: token.text })
    case 'escape':
      return token.text
    default:
      return null
  }
}

/** Markdown as elements, never as HTML. A link shows only its words, since the manual's other pages are not here. */
const MarkdownBlocks: FunctionalComponent<{ blocks: MarkedToken[] }> = ({ blocks }) => blocks.map(drawn)
MarkdownBlocks.props = ['blocks']

export default MarkdownBlocks
