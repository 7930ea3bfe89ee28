import type { FileRules } from '../../../roster/file-rules'
import type { Saga } from '../game'

export const files: FileRules<Saga> = {}
