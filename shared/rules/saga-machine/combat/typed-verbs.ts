import { attacking, verbParser } from '../../../command-bar/verbs'
import { order } from '../../../engine/command'
import { whyOnlyFocus } from '../conditions/conditions'
import type { Saga } from '../game'
import { attack } from './attack-commands'

/** What one does to another: "attacks thug 2 with axe". */
export const readVerb = verbParser<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => order(attack, input),
    whyOnlyFocus,
  ),
])
