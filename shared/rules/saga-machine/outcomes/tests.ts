import { outcome } from '../../../engine/outcome'
import { capitalised, joined, say, signed, toned, type Phrase } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import type { Key, RollBrief } from '../../../engine/table'
import type { Result } from '../dice'
import { notationOf } from '../notation'
import { chanceToPass } from '../odds'
import type { Modifier, Pool, TestSpec } from '../pool'
import type { TestPurpose, TestResult, TestRuling } from '../tests'

export interface Tested extends TestResult {
  who: Id
  key: Key
  purpose: TestPurpose
  spec: TestSpec
  pool: Pool
  ruling?: TestRuling
  other?: Id
  what?: string
}

export const modifierWords = ({ source, count }: Modifier) =>
  `${(count > 0 ? '⊕' : '⊖').repeat(Math.abs(count))} ${source}`

/** "Dex 5 + Stealth 3" */
function bonusWords({ stat, skill, modifier }: TestSpec, pool: Pool): string {
  const trained = pool.rank === null ? ` (halved: no ${skill})` : skill ? ` + ${skill} ${pool.rank}` : ''
  return `${capitalised(stat)} ${pool.stat}${trained}${modifier ? ` ${signed(modifier)}` : ''}`
}

const TASKS: Partial<Record<TestPurpose, string>> = {
  dying: 'Dying test',
  collapse: 'Collapse test',
  breather: 'Breather',
  care: 'Medical care',
}

export function briefOf(purpose: TestPurpose, spec: TestSpec, pool: Pool, what = TASKS[purpose]): RollBrief {
  return {
    title: what ? `${what}, ${notationOf(spec)}` : notationOf(spec),
    detail: joined([`Add ${pool.bonus}: ${bonusWords(spec, pool)}`, ...pool.modifiers.map(modifierWords)]),
    odds: chanceToPass(pool, spec.tn),
    total: { least: pool.bonus + 1, most: pool.bonus + (pool.net > 0 ? 20 : 10) },
    ticks: [
      ...(pool.net < 0 ? [{ id: 'doubleOnes', label: 'Double 1s' }] : []),
      ...(pool.stressDice ? [{ id: 'mentalBreak', label: 'Mental break' }] : []),
    ],
  }
}

const VERBS: Record<'attack' | 'dying' | 'other', Record<Result, string>> = {
  attack: {
    'critical success': 'critically hits',
    success: 'hits',
    failure: 'misses',
    'critical failure': 'badly misses',
  },
  dying: {
    'critical success': 'rallies',
    success: 'holds on',
    failure: 'is fading',
    'critical failure': 'is fading fast',
  },
  other: {
    'critical success': 'critically passes',
    success: 'passes',
    failure: 'fails',
    'critical failure': 'critically fails',
  },
}

function arithmeticOf({ spec, pool, total, faces, margin, ruling }: Tested): Phrase {
  if (total === null) return [`${pool.failsBy}: no roll`]
  const sum = faces.length ? `${total - pool.bonus} + ${bonusWords(spec, pool)} = ` : 'Called '
  return joined([
    say`${sum}${toned('strong', total)} against ${spec.tn}`,
    `margin ${margin}`,
    ...pool.modifiers.map(modifierWords),
    Boolean(ruling?.edge) && `${ruling?.edge} Edge spent`,
  ])
}

export const tested = outcome<Tested>('tested', (test, cast) => {
  const { who, other, purpose, result, total, spec, faces, kept, pool, mentalBreak, what = TASKS[purpose] } = test
  const name = cast.name(who)
  const deed =
    purpose === 'attack'
      ? `${name} ${VERBS.attack[result]} ${cast.name(other ?? who)} with ${what}`
      : purpose === 'dying'
        ? `${name} ${VERBS.dying[result]}`
        : `${name} ${VERBS.other[result]}${what ? ` ${what}` : ''}${other && other !== who ? ` for ${cast.name(other)}` : ''}`
  const score = purpose === 'attack' ? '' : `: ${total ?? 'no roll'} against ${notationOf(spec)}`
  return {
    kind: 'roll',
    text: say`${deed}${score}${mentalBreak && say`, with a ${toned('wound', 'mental break')}`}`,
    detail: arithmeticOf(test),
    dice: { sides: 10, faces, kept, marked: faces.map((_, i) => i).slice(faces.length - pool.stressDice) },
    // Anyone can see a blow land. Other rolls of NPCs, and every TN, are the GM's.
    seen: purpose === 'attack' || cast.isFriendly(who) ? deed : undefined,
    quiet: purpose === 'care',
  }
})
