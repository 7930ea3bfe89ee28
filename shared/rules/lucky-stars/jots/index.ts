import type { Jots } from '../../../command-bar/jots'
import type { Stars } from '../game'
import { readCheck } from './checks'
import { conditionTerms, readCondition, readRecovery } from './conditions'
import { readDamage } from './damage'
import { hits } from './hits'

export const jots: Jots<Stars> = {
  readers: [{ read: readCondition }, { read: readRecovery }, { read: readDamage }, { read: readCheck }],
  examples: [
    { words: '9 burn', means: 'Damage; physical if it has no type' },
    { words: 'fort 8', means: 'A check, with its target' },
    { words: 'shaken', means: 'A condition' },
  ],
  terms: conditionTerms,
  hits,
}
