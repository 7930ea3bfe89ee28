import { died } from '@shared/engine/death'
import type { JournalLine } from '@shared/engine/journal'
import { outcomesOf } from '@shared/engine/outcome'
import type { Preview } from '@shared/engine/preview'
import type { GameTypes, Id } from '@shared/engine/records'
import { joined, toned, type Phrase } from '@shared/engine/text/phrase'
import { arithmeticOf, harmed } from '@shared/rules/saga-machine/combat/damage-outcomes'
import { conditionChanged, minionDropped } from '@shared/rules/saga-machine/conditions/condition-outcomes'

/** What a hit would do to one target, up to its first card or die. */
export function harmPreview(target: Id, lines: JournalLine[], { asks }: Preview<GameTypes>): Phrase {
  const own = lines.filter(({ who }) => who.includes(target))
  const [harm] = outcomesOf(harmed, own)
  if (!harm) return []
  const dying = outcomesOf(conditionChanged, own).findLast(({ kind }) => kind === 'dying')
  const next = asks.find(({ who }) => who === target)
  return joined([
    arithmeticOf(harm),
    outcomesOf(died, own).length ? toned('wound', 'Dies') : dying && toned('wound', `Dying ${dying.count}`),
    outcomesOf(minionDropped, own).length > 0 && toned('wound', 'Out'),
    next && (next.kind === 'card' ? 'flips a card' : 'collapse test'),
  ])
}
