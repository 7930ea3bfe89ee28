import { capitalised } from '@shared/engine/text/phrase'
import { standing, suffers } from '@shared/rules/lucky-stars/conditions/standing'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'

export function rowNote(character: StarsCharacter) {
  const state = standing(character)
  if (state === 'unconscious' && suffers(character, 'dying')) return { text: 'Dying', urgent: true }
  if (state !== 'up') return { text: capitalised(state), urgent: true }
  // Both sides share one order, so the party's rows say that they are.
  if (character.side === 'party' && character.state.initiative !== null)
    return { text: ['Party', character.player || []].flat().join(' · '), urgent: false }
  const weapons = character.sheet.weapons.map(({ name }) => name).join(', ')
  return {
    text: [character.minion && 'Minion', character.player || weapons].filter(Boolean).join(' · '),
    urgent: false,
  }
}
