import type { CampaignFile } from './campaign-file'
import { stepsAsText } from './history'

/** Undo, Redo, an open question or a prepared fight can give a character back a portrait that nobody now has. */
function* whatMayReturn(file: CampaignFile): Generator<string> {
  yield* stepsAsText(file, 'undo')
  yield* stepsAsText(file, 'redo')
  yield* file.sql('SELECT data FROM prepared UNION ALL SELECT pending FROM progress').pluck().all().map(String)
}

function unusedPortraits(file: CampaignFile): Set<string> {
  const unworn = file.sql('SELECT hash FROM portraits EXCEPT SELECT portrait FROM characters').pluck()
  const unused = new Set(unworn.all().map(String))
  if (!unused.size) return unused
  for (const text of whatMayReturn(file)) for (const [hash] of text.matchAll(/\b[\da-f]{64}\b/g)) unused.delete(hash)
  return unused
}

/** Drops the portraits that nothing refers to, and shrinks a file of which a fifth is then empty. */
export function tidy(file: CampaignFile): void {
  const drop = file.sql('DELETE FROM portraits WHERE hash = ?')
  file.transaction(() => unusedPortraits(file).forEach((hash) => drop.run(hash)))
  const [[free = 0], [pages = 0]] = [file.ids('PRAGMA freelist_count'), file.ids('PRAGMA page_count')]
  if (free > pages / 5) file.db.exec('VACUUM')
}
