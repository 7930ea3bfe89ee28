import { capitalised } from '@shared/engine/text/phrase'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { countOf, standing } from '@shared/rules/saga-machine/sheet/scores'

function trouble(character: SagaCharacter): string | null {
  const { doomed, unconscious, dead } = character.state
  if (dead) return 'Dead'
  if (standing(character) === 'out') return 'Out'
  if (doomed) return 'Dies as the round ends'
  if (unconscious) return 'Unconscious'
  return countOf(character, 'dying') ? 'Dying: 1 AP at most' : null
}

export function rowNote(character: SagaCharacter) {
  const urgent = trouble(character)
  const weapons = character.sheet.weapons.map(({ name }) => name).join(', ')
  return { text: urgent ?? (character.player || weapons || capitalised(character.side)), urgent: urgent !== null }
}
