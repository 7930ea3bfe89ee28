import type { Grammar } from '../../command-bar/grammar'
import { parseLeaving } from '../../command-bar/leaving'
import { hits } from './combat/hit-forms'
import { readDamage } from './combat/typed-damage'
import { readPace } from './combat/typed-pace'
import { readReload, readVerb } from './combat/typed-verbs'
import { conditionTerms, readCondition, readRecovery } from './conditions/typed-conditions'
import { readRecoveryAction } from './conditions/typed-recovery'
import { readCard } from './deck/typed-cards'
import { readTest } from './dice/typed-tests'
import type { Saga } from './game'
import { readVehicleVerb } from './bodies/typed-vehicles'

export const grammar: Grammar<Saga> = {
  parsers: [
    parseLeaving,
    readPace,
    readCondition,
    readRecovery,
    readRecoveryAction,
    readVerb,
    readReload,
    readVehicleVerb,
    readCard,
    readDamage,
    readTest,
  ].map((read) => ({
    read,
  })),
  examples: [
    { words: '11 pi crit', means: 'Damage, with its type' },
    { words: 'per/awareness-10', means: 'A test' },
    { words: 'dazed', means: 'A condition' },
  ],
  terms: conditionTerms,
  hits,
}
