import type { Grammar } from '../../command-bar/grammar'
import { parseLeaving } from '../../command-bar/leaving'
import { hits } from './combat/hit-forms'
import { readDamage } from './combat/typed-damage'
import { readReload, readVerb } from './combat/typed-verbs'
import { conditionTerms, readCondition, readRecovery } from './conditions/typed-conditions'
import { readCheck } from './dice/typed-checks'
import type { Stars } from './game'
import { readAp, readScore } from './sheet/typed-scores'
import { readWound } from './wounds/typed-wounds'

export const grammar: Grammar<Stars> = {
  parsers: [
    parseLeaving,
    readCondition,
    readRecovery,
    readAp,
    readScore,
    readWound,
    readVerb,
    readReload,
    readDamage,
    readCheck,
  ].map((read) => ({
    read,
  })),
  examples: [
    { words: '9 burn', means: 'Damage; physical if it has no type' },
    { words: 'fort 8', means: 'A check, with its target' },
    { words: 'major puncture', means: 'A wound' },
    { words: 'shaken', means: 'A condition' },
  ],
  terms: conditionTerms,
  hits,
}
