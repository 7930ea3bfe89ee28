import { capitalised } from '@shared/engine/phrase'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { standing, suffers } from '@shared/rules/lucky-stars/standing'

export function rowNote(character: StarsCharacter) {
  const state = standing(character)
  if (state !== 'up') return { text: suffers(character, 'dying') ? 'Dying' : capitalised(state), urgent: true }
  const weapons = character.sheet.weapons.map(({ name }) => name).join(', ')
  return {
    text: [character.minion && 'Minion', character.player || weapons].filter(Boolean).join(' · '),
    urgent: false,
  }
}
