import type { Parse } from '../../../command-bar/grammar'
import { idsOf, looksNumeric, namesFor, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { addWound } from '../combat/damage-commands'
import type { StarsCharacter } from '../game'
import { SEVERITIES, WOUND_TYPES } from '../names'
import { readPlace } from '../sheet/typed-harm'
import { newWound, woundName } from './wound-types'
import { inRulebookWords, woundOn } from '../bodies/machines'

/** "major puncture left thigh", "sprain arm", or "wound" to have the cards dealt. */
export function readWound(typedWords: string[], who: StarsCharacter[]): Parse[] {
  const words = typedWords
    .join(' ')
    .replace(/^(takes? )?(an? )?/i, '')
    .split(' ')
  const onThem = ` on ${namesFor(who)}`
  if (/^wound(ed)?$/i.test(words.join(' ')))
    return [{ label: `Pick a wound for ${namesFor(who)}`, request: toRequest(addWound, { who: idsOf(who) }) }]

  const body = who[0]?.sheet.body ?? 'person'
  const said = startedBy(words[0] ?? '', SEVERITIES)
  const [name = '', ...rest] = inRulebookWords(body, words.slice(said.length ? 1 : 0).join(' ')).split(' ')
  // "burn 6" is damage.
  if (rest.some(looksNumeric)) return []
  return startedBy(name.replace(/,$/, ''), WOUND_TYPES).flatMap((type) =>
    (said.length ? said : SEVERITIES).map((severity) => {
      const wound = { type, severity, ...readPlace(type, rest.join(' ')) }
      return {
        label: woundName(woundOn(body, newWound(wound))) + onThem,
        request: toRequest(addWound, { who: idsOf(who), wound }),
      }
    }),
  )
}
