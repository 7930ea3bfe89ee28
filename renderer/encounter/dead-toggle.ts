import { kill } from '@shared/api/commands/kill'
import type { Character } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import { edit, send } from '../campaign/writes'

/** The row menu's Dead, in either game. Ticking it is the same as typing “kill”, and unticking takes the death back. */
export function deadToggle(character: Character) {
  const checked = useCampaign().rules.isDead(character)
  const run = () =>
    checked ? edit(character.id, 'death', { state: { dead: null } }) : send(kill, { who: [character.id] })
  return { label: 'Dead', checked, run }
}
