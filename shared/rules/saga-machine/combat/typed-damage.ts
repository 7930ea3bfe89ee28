import type { Parse } from '../../../command-bar/grammar'
import { damageIn, idsOf, namesFor, notUnderstood } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import type { SagaCharacter } from '../game'
import { DAMAGE_NAMES, DAMAGE_TYPES, damageTypeNamed, type DamageType } from '../names'
import type { Hit } from './damage'
import { damage } from './damage-commands'

const MARKS = {
  critical: { critical: true },
  ignores: { bypass: true },
  ignoring: { bypass: true },
  bypass: { bypass: true },
  past: { bypass: true },
  skips: { bypass: true },
  ongoing: { ongoing: true },
  bullet: { shot: 'bullet' },
  laser: { shot: 'laser' },
} satisfies Record<string, Partial<Hit>>

const markOf = (word: string) => Object.entries(MARKS).find(([mark]) => word.length >= 3 && mark.startsWith(word))?.[1]

function labelOf({ amount, type, critical, pierce, bypass, shot, ongoing }: Hit): string {
  const marks = [critical && 'critical', pierce && `Pierce ${pierce}`, bypass && 'ignoring armor', shot]
  return [`${amount} ${DAMAGE_NAMES[type]}`, ...marks, ongoing && 'ongoing'].filter(Boolean).join(', ')
}

/** "11 pi crit", "6 burn ignores armor", "9 pi pierce 2 bullet" */
export function readDamage(typedWords: string[], who: SagaCharacter[]): Parse[] {
  const found = damageIn(typedWords, (word) => Boolean(damageTypeNamed(word) ?? markOf(word)))
  const [only = '', ...more] = typedWords
  if (!more.length && damageTypeNamed(only)) refuse(`Add the amount of damage, as in “6 ${only}”.`)
  if (!found) return []
  const marks: Partial<Hit> = {}
  const types = new Set<DamageType>()
  const rest = found.words.filter((word) => !/^armou?r$/.test(word))

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const type = damageTypeNamed(word)
    if (word === 'pierce' && rest[0] && /\d/.test(rest[0]))
      marks.pierce = readWhole(rest.shift() ?? '', 'Pierce', 0, LIMITS.score)
    else if (word === 'pierce') types.add('pi')
    else if (type) types.add(type)
    else Object.assign(marks, markOf(word) ?? notUnderstood(word, 'a damage type, or crit, pierce 2 or ignores armor'))
  }
  if (!types.size) refuse(`Add a damage type: ${DAMAGE_TYPES.join(', ')}.`)

  return [...types].map((type) => {
    const hit = { ...marks, amount: found.amount, type }
    return { label: `${labelOf(hit)} on ${namesFor(who)}`, request: toRequest(damage, { ...hit, who: idsOf(who) }) }
  })
}
