import { order } from '../../../api/command'
import { idsOf, namesFor, startedBy, wholeIn } from '../../../command-bar/deed-words'
import type { Reading } from '../../../command-bar/jots'
import { LIMITS } from '../../../engine/limits'
import { test } from '../commands/rolls'
import type { StarsCharacter } from '../game'
import { attributeNamed, traitName, TRAITS } from '../names'

/** "fort 8", "kno-10", "agi vs 12", or "ins" for a total alone. A dash comes before the target, as in a book. */
export function readCheck(words: string[], who: StarsCharacter[]): Reading[] {
  const [, name = '', number] =
    /^(?:rolls? |checks? )?(\p{L}+)(?: check)?(?:(?: vs\.?| against)?[ \p{Pd}−]*(\d\S*))?$/iu.exec(words.join(' ')) ??
    []
  return startedBy(attributeNamed(name) ?? name, TRAITS).map((trait) => {
    const target = number === undefined ? undefined : wholeIn(number, 'A target', 0, LIMITS.score)
    return {
      label: `${traitName(trait)} check${target === undefined ? '' : ` against ${target}`} for ${namesFor(who)}`,
      order: order(test, { who: idsOf(who), trait, target }),
    }
  })
}
