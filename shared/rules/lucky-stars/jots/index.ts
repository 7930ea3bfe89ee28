import { readFate } from '../../../command-bar/fates'
import type { Jots } from '../../../command-bar/jots'
import type { Stars } from '../game'
import { readCheck } from './checks'
import { conditionTerms, readCondition, readRecovery } from './conditions'
import { readDamage } from './damage'
import { readDeed } from './deeds'
import { hits } from './hits'
import { readAp, readScore } from './scores'
import { readWound } from './wounds'

export const jots: Jots<Stars> = {
  readers: [readFate, readCondition, readRecovery, readAp, readScore, readWound, readDeed, readDamage, readCheck].map(
    (read) => ({
      read,
    }),
  ),
  examples: [
    { words: '9 burn', means: 'Damage; physical if it has no type' },
    { words: 'fort 8', means: 'A check, with its target' },
    { words: 'major puncture', means: 'A wound' },
    { words: 'shaken', means: 'A condition' },
  ],
  terms: conditionTerms,
  hits,
}
