import type { JournalLine } from '@shared/engine/journal'
import { outcomesOf } from '@shared/engine/outcome'
import type { Preview } from '@shared/engine/preview'
import type { GameTypes, Id } from '@shared/engine/records'
import { joined, toned, type Phrase } from '@shared/engine/text/phrase'
import { arithmeticOf, harmed, wounded, woundPhrase } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import { shieldStruck, shieldWords } from '@shared/rules/lucky-stars/combat/shields'
import { conditionGained, wentOut } from '@shared/rules/lucky-stars/conditions/condition-outcomes'

/** What a hit would do to one target, up to its first question or die. */
export function harmPreview(target: Id, lines: JournalLine[], { asks }: Preview<GameTypes>): Phrase {
  const own = lines.filter(({ who }) => who.includes(target))
  const [harm] = outcomesOf(harmed, own)
  // A shared shield reports its hit once, under the first of those inside it.
  const [shield] = [...outcomesOf(shieldStruck, own), ...outcomesOf(shieldStruck, lines)]
  if (!harm) return shield ? shieldWords(shield.amount, shield.points) : []
  const wound = outcomesOf(wounded, own)[0]?.wound
  const picks = asks.some((ask) => ask.who === target && ask.kind === 'decision')
  const condition = outcomesOf(conditionGained, own).at(-1)?.name
  return joined([
    arithmeticOf(harm),
    wound && woundPhrase(wound),
    picks && (harm.vit[1] ? toned('wound', 'a wound') : toned('grave', 'a major wound, and Dying')),
    outcomesOf(wentOut, own).length ? toned('wound', 'Out') : condition && toned('wound', condition),
  ])
}
