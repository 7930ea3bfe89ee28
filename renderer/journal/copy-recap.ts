import { readRecap, type Chapter } from '@shared/api/calls/journal'
import { ask } from '../campaign/client'
import { complain, notify } from '../ui/notices'

export async function copyRecap({ id, title }: Chapter): Promise<void> {
  const recap = await ask(readRecap, { chapter: id })
  if (recap === undefined) return
  await navigator.clipboard.writeText(recap).then(
    () => notify(`Copied what the players saw of ${title}, as Markdown.`),
    () => complain('The clipboard could not be written to. Click in this window, and copy again.'),
  )
}
