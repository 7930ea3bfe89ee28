import type { FileRules } from '../../../roster/file-rules'

export const files: FileRules<never> = {}
