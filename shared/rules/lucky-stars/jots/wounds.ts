import { order } from '../../../api/command'
import { idsOf, looksNumeric, namesFor, startedBy } from '../../../command-bar/deed-words'
import type { Reading } from '../../../command-bar/jots'
import { addWound } from '../commands/damage'
import type { StarsCharacter } from '../game'
import { LIMBS, SEVERITIES, WOUND_TYPES } from '../names'
import { newWound, woundName } from '../wound-types'

/** "major puncture left thigh", "sprain arm", or "wound" to have the cards dealt. */
export function readWound(jotted: string[], who: StarsCharacter[]): Reading[] {
  const words = jotted
    .join(' ')
    .replace(/^(takes? )?(an? )?/i, '')
    .split(' ')
  const onThem = ` on ${namesFor(who)}`
  if (/^wound(ed)?$/i.test(words.join(' ')))
    return [{ label: `Pick a wound for ${namesFor(who)}`, order: order(addWound, { who: idsOf(who) }) }]

  const said = startedBy(words[0] ?? '', SEVERITIES)
  const [name = '', ...rest] = words.slice(said.length ? 1 : 0)
  // "burn 6" is damage.
  if (rest.some(looksNumeric)) return []
  const limb = LIMBS.find((one) => rest.some((word) => word.toLowerCase() === one)) ?? null
  const subject = limb && rest.length === 1 ? '' : rest.join(' ')
  return startedBy(name.replace(/,$/, ''), WOUND_TYPES).flatMap((type) =>
    (said.length ? said : SEVERITIES).map((severity) => {
      const wound = { type, severity, limb, subject }
      return { label: woundName(newWound(wound)) + onThem, order: order(addWound, { who: idsOf(who), wound }) }
    }),
  )
}
