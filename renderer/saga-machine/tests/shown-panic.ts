import { serialOf, type Id } from '@shared/engine/records'
import { standing } from '@shared/rules/saga-machine/scores'
import { useLedger } from '../../encounter/ledger'
import { useSaga } from '../records'

/**
 * The Panic that Q rolls. It is the one in the result strip, which the latest news left on offer for whoever the
 * inspector shows or else for anyone it named. Without one, it is the first in the inspector.
 */
export function shownPanic(): { who: Id; place: number; isNews: boolean } | undefined {
  const { feed, characters } = useSaga()
  const inspected = useLedger().inspectedId ?? 0
  const panicsOn = (who: Id) => {
    const character = characters.get(who)
    return character && standing(character) === 'up' ? character.state.panics : []
  }
  const serial = serialOf(feed.at(-1)?.id ?? 0)
  const named = feed.filter(({ id }) => serialOf(id) === serial).flatMap(({ who }) => who)
  for (const who of new Set([inspected, ...named])) {
    const place = panicsOn(who).findIndex(({ id }) => serialOf(id) === serial)
    if (place >= 0) return { who, place, isNews: true }
  }
  return panicsOn(inspected).length ? { who: inspected, place: 0, isNews: false } : undefined
}
