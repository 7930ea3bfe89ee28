import { z } from 'zod'
import { listOf, text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { call } from '../call'

const menuAction = z.object({
  id: text('An action'),
  label: text('A label', LIMITS.note),
  group: text('A group'),
  keys: listOf('keys', text('A key')).default([]),
  disabled: z.boolean().default(false),
  checked: z.boolean().optional(),
})
export type MenuAction = z.infer<typeof menuAction>

/** What the GM can do now, for the native menu. A chosen item comes back as the `action` event. */
export const showMenuActions = call()('showMenuActions', z.object({ actions: z.array(menuAction) }))

export const showInFolder = call()('showInFolder', z.object({}))
