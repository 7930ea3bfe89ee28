import { dropsAtHealth } from '@shared/rules/saga-machine/bodies/vehicles'
import { sourceOf } from '@shared/api/page-records'
import type { JournalLine } from '@shared/engine/journal'
import { outcomesOf } from '@shared/engine/outcome'
import type { Preview } from '@shared/engine/preview'
import type { GameTypes } from '@shared/engine/records'
import { counted, joined, percent, say, toned, type Phrase } from '@shared/engine/text/phrase'
import { asFired, costOf, hitsOf, type Attack } from '@shared/rules/saga-machine/combat/attack'
import { attackOdds } from '@shared/rules/saga-machine/combat/attack-odds'
import { costWords } from '@shared/rules/saga-machine/combat/costs'
import { whyOnlyFocus } from '@shared/rules/saga-machine/conditions/conditions'
import { tested } from '@shared/rules/saga-machine/dice/test-outcomes'
import { isSuccess } from '@shared/rules/saga-machine/dice/tests'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { worldOf } from '../../campaign/store'
import { useDrag } from '../../encounter/drag/drag'
import { useSaga } from '../records'
import { harmPreview } from './harm-preview'

/** The odds, or where there is nothing left to roll, the result. */
function outlook(
  attacker: SagaCharacter,
  target: SagaCharacter,
  attack: Omit<Attack, 'who' | 'target'>,
  lines: JournalLine[],
  preview: Preview<GameTypes>,
): Phrase {
  if (target.state.dead) return toned('quiet', 'Dead')
  const test = outcomesOf(tested, lines).find(({ purpose, other }) => purpose === 'attack' && other === target.id)
  if (!test) {
    const { hit, grave, kill } = attackOdds(sourceOf(useSaga()), attacker, target, attack)
    return joined([
      say`Hit ${toned('strong', percent(hit))}`,
      (grave > 0 || !attack.weapon.noDamage) && say`Grave Wound ${toned(grave ? 'grave' : 'quiet', percent(grave))}`,
      (kill > 0 || !attack.weapon.noDamage) &&
        say`${dropsAtHealth(target) ? 'Out' : 'Kill'} ${toned(kill ? 'wound' : 'quiet', percent(kill))}`,
    ])
  }
  if (test.total === null) return [`Fails without a roll: ${test.pool.failsBy}`]

  const more = hitsOf(attacker, asFired(attack.weapon, attack.single), test).length - 1
  const verb = isSuccess(test) ? 'hits' : test.result === 'critical failure' ? 'badly misses' : 'misses'
  return joined([
    say`${toned('strong', test.total)} ${verb} by ${test.margin}`,
    harmPreview(target.id, lines, preview),
    more > 0 && counted(more, 'more hit'),
  ])
}

/** The cost is that of the whole drop, on however many targets. */
export const attackPreview: typeof outlook = (attacker, target, attack, ...rest) => {
  const unable = whyOnlyFocus(attacker)
  const attacks = attack.weapon.blast ? 1 : useDrag().targets.length
  return joined([
    unable !== null && toned('wound', `${attacker.name} is ${unable}`),
    outlook(attacker, target, attack, ...rest),
    costWords(costOf(worldOf(sagaMachine), { ...attack, who: attacker.id }, attacks)),
  ])
}
