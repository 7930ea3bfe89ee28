import { readFate } from '../../../command-bar/fates'
import type { Jots } from '../../../command-bar/jots'
import type { Saga } from '../game'
import { readCard } from './cards'
import { conditionTerms, readCondition, readRecovery } from './conditions'
import { readDamage } from './damage'
import { readDeed } from './deeds'
import { hits } from './hits'
import { readTest } from './tests'

export const jots: Jots<Saga> = {
  readers: [readFate, readCondition, readRecovery, readDeed, readCard, readDamage, readTest].map((read) => ({ read })),
  examples: [
    { words: '11 pi crit', means: 'Damage, with its type' },
    { words: 'per/awareness-10', means: 'A test' },
    { words: 'dazed', means: 'A condition' },
  ],
  terms: conditionTerms,
  hits,
}
