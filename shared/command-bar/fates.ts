import { order } from '../api/command'
import { withdraw } from '../api/commands/encounter'
import { kill } from '../api/commands/kill'
import type { Character } from '../engine/records'
import { idsOf, namesFor } from './deed-words'
import type { Reading } from './jots'

const FATES = [
  { words: /^(dead|die[sd]?|killed|slain)$/i, one: 'dies', several: 'die', how: null },
  { words: /^(flees?|fled|(runs?|ran) (away|off))$/i, one: 'flees', several: 'flee', how: 'fled' },
  { words: /^(surrender(s|ed)?|(gives?|gave) up)$/i, one: 'surrenders', several: 'surrender', how: 'surrendered' },
] as const

/** The ways out of a fight: "dead", "dies", "flees", "has surrendered". */
export function readFate(jotted: string[], who: Character[]): Reading[] {
  const typed = jotted.join(' ').replace(/^(is|are|has|have) /i, '')
  return FATES.filter(({ words }) => words.test(typed)).map(({ one, several, how }) => ({
    label: `${namesFor(who)} ${who.length > 1 ? several : one}`,
    order: how ? order(withdraw, { who: idsOf(who), how }) : order(kill, { who: idsOf(who) }),
  }))
}
