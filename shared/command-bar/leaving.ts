import { withdraw } from '../api/commands/encounter'
import { kill } from '../api/commands/kill'
import { toRequest } from '../engine/command'
import type { Character } from '../engine/records'
import type { World } from '../engine/world'
import type { Parse } from './grammar'
import { idsOf, namesFor } from './words'

const WAYS_OUT = [
  { words: /^(dead|die[sd]?|killed|slain)$/i, one: 'dies', several: 'die', how: null },
  { words: /^(flees?|fled|(runs?|ran) (away|off))$/i, one: 'flees', several: 'flee', how: 'fled' },
  { words: /^(surrender(s|ed)?|(gives?|gave) up)$/i, one: 'surrenders', several: 'surrender', how: 'surrendered' },
] as const

/** The ways out of a fight: "dead", "dies", "flees", "has surrendered". */
export function parseLeaving(typedWords: string[], named: Character[], world: World): Parse[] {
  const typed = typedWords.join(' ').replace(/^(is|are|has|have) /i, '')
  return WAYS_OUT.filter(({ words }) => words.test(typed)).map(({ one, several, how }) => {
    // A group that runs leaves behind those who are out.
    const able = named.filter((character) => world.rules.turns.getsTurns(character))
    const who = how && able.length ? able : named
    return {
      label: `${namesFor(who)} ${who.length > 1 ? several : one}`,
      request: how ? toRequest(withdraw, { who: idsOf(who), how }) : toRequest(kill, { who: idsOf(who) }),
    }
  })
}
