import { refuse } from '../../../engine/refusal'
import type { FileRules } from '../../../roster/file-rules'

export const files: FileRules<never> = {
  columns: [],
  tool: { what: 'a digital sheet', wrote: () => false, arrival: () => refuse('Not yet.') },
  summary: () => '',
  transplant: (state) => state,
}
