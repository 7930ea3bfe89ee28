import { order } from '../../../api/command'
import { attacking, deedReader } from '../../../command-bar/deeds'
import { attack } from '../commands/attacks'
import { whyOnlyFocus } from '../conditions'
import type { Saga } from '../game'

/** What one does to another: "attacks thug 2 with axe". */
export const readDeed = deedReader<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => order(attack, input),
    whyOnlyFocus,
  ),
])
