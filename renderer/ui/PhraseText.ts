import { h, type FunctionalComponent } from 'vue'
import type { Phrase } from '@shared/engine/text/phrase'
import GlyphMark from './GlyphMark.vue'
import { GLYPHS } from './glyphs'

const GLYPH = new RegExp(`([${Object.keys(GLYPHS).join('')}·])`)

const RIGHT_TO_LEFT = /([\u0590-\u08ff](?:[\s\u200c\u200d]*[\u0590-\u08ff])*)/

/** Left to itself, a name in Arabic or Hebrew would turn round the numbers and names that follow it. */
const isolated = (text: string) => text.split(RIGHT_TO_LEFT).map((piece, i) => (i % 2 ? h('bdi', piece) : piece))

const mark = (sign: string) => (sign === '·' ? h('i', { class: 'dot' }, sign) : h(GlyphMark, { glyph: sign }))

const drawn = (text: string) => text.split(GLYPH).flatMap((piece, i) => (i % 2 ? mark(piece) : isolated(piece)))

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
