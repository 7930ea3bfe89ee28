import type { Grammar } from '../../command-bar/grammar'
import { parseLeaving } from '../../command-bar/leaving'
import { hits } from './combat/hit-forms'
import { readDamage } from './combat/typed-damage'
import { readPace } from './combat/typed-pace'
import { readReaction, readReload, readVerb } from './combat/typed-verbs'
import { conditionTerms, readCondition, readRecovery } from './conditions/typed-conditions'
import { readConsciousness, readRecoveryAction } from './conditions/typed-recovery'
import { readCard } from './deck/typed-cards'
import { readTest } from './dice/typed-tests'
import type { Saga } from './game'
import { readTreatment } from './healing/typed-treatments'
import { readVehicleVerb } from './bodies/typed-vehicles'

export const grammar: Grammar<Saga> = {
  parsers: [
    parseLeaving,
    readPace,
    readCondition,
    readRecovery,
    readRecoveryAction,
    readConsciousness,
    readReaction,
    readTreatment,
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
