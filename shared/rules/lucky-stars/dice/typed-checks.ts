import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import type { StarsCharacter } from '../game'
import { attributeNamed, traitName, TRAITS } from '../names'
import { advantageName, onScale } from './pool'
import { test } from './roll-commands'

const isLuck = (word: string) => /^luck$/i.test(word)
const stepsIn = (word: string) => Number(/^adv(antage)?$/i.test(word)) - Number(/^dis(adv(antage)?)?$/i.test(word))

/**
 * "fort 8", "kno-10 luck", "agi vs 12 adv", or "ins" for a total alone. A dash comes before the target, as in a book.
 */
export function readCheck(words: string[], who: StarsCharacter[]): Parse[] {
  const luck = words.some(isLuck)
  const advantage = onScale(words.reduce((steps, word) => steps + stepsIn(word), 0))
  const typed = words.filter((word) => !isLuck(word) && !stepsIn(word) && !/^(with|and)$/i.test(word)).join(' ')
  // “init 17” sets the total, and is no check.
  if (/^init(iative)? \S+$/i.test(typed) && /\d/.test(typed)) return []

  const [, name = '', number] =
    /^(?:rolls? |checks? )?(\p{L}+)(?: check)?(?:(?: vs\.?| against)?[ \p{Pd}−]*(\d\S*))?$/iu.exec(typed) ?? []
  const helps = [advantage ? advantageName(advantage).toLowerCase() : [], luck ? 'Luck' : []].flat()
  return startedBy(attributeNamed(name) ?? name, TRAITS).map((trait) => {
    const target = number === undefined ? undefined : readWhole(number, 'A target', 0, LIMITS.score)
    const check = `${traitName(trait)} check${target === undefined ? '' : ` against ${target}`} for ${namesFor(who)}`
    return {
      label: helps.length ? `${check}, with ${helps.join(' and ')}` : check,
      request: toRequest(test, { who: idsOf(who), trait, target, override: { advantage, luck } }),
    }
  })
}
