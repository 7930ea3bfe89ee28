import type { Parse } from '../../../command-bar/grammar'
import { damageIn, idsOf, namesFor, notUnderstood, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import type { StarsCharacter } from '../game'
import { BLOWS, DAMAGE_TYPES } from '../names'
import { damage } from './damage-commands'

const KNOWN = [...DAMAGE_TYPES, ...BLOWS, 'extreme', 'nonlethal', 'non-lethal'] as const

/** "9", "6 burn extreme", "4 blunt non-lethal" */
export function readDamage(typedWords: string[], who: StarsCharacter[]): Parse[] {
  const found = damageIn(typedWords, (word) => startedBy(word, KNOWN).length > 0)
  if (!found) return []
  const said = found.words.flatMap((word) => {
    const meant = startedBy(word, KNOWN)
    return meant.length ? meant : notUnderstood(word, 'a damage type, or extreme or non-lethal')
  })
  const types = DAMAGE_TYPES.filter((type) => said.includes(type))
  const blow = BLOWS.find((one) => said.includes(one))
  const extreme = said.includes('extreme')
  const nonLethal = said.includes('nonlethal') || said.includes('non-lethal')
  const marks = [blow, extreme && 'extreme', nonLethal && 'non-lethal'].filter(Boolean)

  return (types.length ? types : (['physical'] as const)).map((type) => ({
    label: `${[`${found.amount} ${type}`, ...marks].join(', ')} on ${namesFor(who)}`,
    request: toRequest(damage, { who: idsOf(who), amount: found.amount, type, blow, extreme, nonLethal }),
  }))
}
