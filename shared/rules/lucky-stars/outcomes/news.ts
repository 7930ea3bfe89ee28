import type { Cast, JournalKind, Telling } from '../../../engine/outcome'
import { plain, type Phrase } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'

/** A line that the players may read as it stands, as long as everyone in it is one of their own. */
export const partyNews = (cast: Cast, about: Id[], kind: JournalKind, text: Phrase, detail?: Phrase): Telling => ({
  kind,
  text,
  detail,
  seen: about.every((id) => cast.isFriendly(id)) ? plain(text) : undefined,
})
