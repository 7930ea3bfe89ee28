import { h, type FunctionalComponent } from 'vue'
import type { Phrase } from '@shared/engine/phrase'
import GlyphMark from './GlyphMark.vue'
import { GLYPHS } from './glyphs'

const GLYPH = new RegExp(`([${Object.keys(GLYPHS).join('')}·])`)

const mark = (sign: string) => (sign === '·' ? h('i', { class: 'dot' }, sign) : h(GlyphMark, { glyph: sign }))

const drawn = (text: string) => text.split(GLYPH).map((piece, i) => (i % 2 ? mark(piece) : piece))

/** Text with its tones in colour, and its suits, boons and banes drawn. */
const PhraseText: FunctionalComponent<{ of: Phrase | string }> = ({ of }) =>
  h(
    'span',
    (typeof of === 'string' ? [of] : of).flatMap((part) =>
      typeof part === 'string' ? drawn(part) : h('span', { class: `tone-${part.tone}` }, drawn(part.text)),
    ),
  )
PhraseText.props = ['of']

export default PhraseText
