import type { NameResolver, JournalKind, JournalText } from './outcome'
import type { Id } from './records'
import { plain, type Phrase } from './text/phrase'

/** A line that the players may read as it stands, as long as everyone in it is one of their own. */
export const partyNews = (
  people: NameResolver,
  about: Id[],
  kind: JournalKind,
  text: Phrase,
  detail?: Phrase,
): JournalText => ({
  kind,
  text,
  detail,
  seen: about.every((id) => people.isFriendly(id)) ? plain(text) : undefined,
})
