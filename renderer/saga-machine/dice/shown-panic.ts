import { commandIdOf, type Id } from '@shared/engine/records'
import { standing } from '@shared/rules/saga-machine/sheet/scores'
import { useTracker } from '../../encounter/tracker/tracker'
import { useSaga } from '../records'
import { latestCommandId } from '@shared/api/page-records'

/**
 * The Panic that Q rolls. It is the one in the result strip, which the latest news left on offer for whoever the
 * inspector shows or else for anyone it named. Without one, it is the first in the inspector.
 */
export function shownPanic(): { who: Id; place: number; isNews: boolean } | undefined {
  const { feed, characters } = useSaga()
  const inspected = useTracker().inspectedId ?? 0
  const panicsOn = (who: Id) => {
    const character = characters.get(who)
    return character && standing(character) === 'up' ? character.state.panics : []
  }
  const commandId = latestCommandId({ feed })
  const named = feed.filter((one) => one.commandId === commandId).flatMap(({ who }) => who)
  for (const who of new Set([inspected, ...named])) {
    const place = panicsOn(who).findIndex(({ id }) => commandIdOf(id) === commandId)
    if (place >= 0) return { who, place, isNews: true }
  }
  return panicsOn(inspected).length ? { who: inspected, place: 0, isNews: false } : undefined
}
