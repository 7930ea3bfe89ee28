import { order } from '../../../engine/command'
import { attacking, verbParser } from '../../../command-bar/verbs'
import { attack } from './attack-commands'
import { whyOnlyFocus } from '../conditions/conditions'
import type { Saga } from '../game'

/** What one does to another: "attacks thug 2 with axe". */
export const readVerb = verbParser<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => order(attack, input),
    whyOnlyFocus,
  ),
])
