import { readRecap } from '@shared/api/calls/journal'
import type { Id } from '@shared/engine/records'
import { recapMarkdown, type Recap } from '@shared/players/recap'
import { ask } from '../campaign/client'
import { complain, notify } from '../ui/notices'

export const copyRecap = (recap: Recap): Promise<unknown> =>
  navigator.clipboard.writeText(recapMarkdown(recap)).then(
    () => notify(`Copied what the players know of ${recap.title}, as Markdown.`),
    () => complain('The clipboard could not be written to. Click in this window, and copy again.'),
  )

export async function copyRecapOf({ id }: { id: Id }): Promise<void> {
  const recap = await ask(readRecap, { chapter: id })
  if (recap) await copyRecap(recap)
}
