import { RotateCw } from '@lucide/vue'
import { needsReloading, reloadAp, shotsLeft } from '@shared/rules/saga-machine/combat/ammunition'
import { reload } from '@shared/rules/saga-machine/combat/attack-commands'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { send } from '../../campaign/writes'
import type { QuickAction } from '../dice/quick-actions'
import { apTerms } from './ap-terms'

/** A Reload for each weapon that is not full, the emptiest first. */
export const reloadsOf = (character: SagaCharacter): QuickAction[] =>
  character.sheet.weapons
    .map((weapon, place) => ({ weapon, place, left: shotsLeft(character, weapon) ?? 0 }))
    .filter(({ weapon }) => needsReloading(character, weapon))
    .sort((a, b) => a.left / a.weapon.shots - b.left / b.weapon.shots)
    .map(({ weapon, place, left }) => ({
      id: `reload.${place}`,
      label: `Reload ${weapon.name}`,
      icon: RotateCw,
      terms: apTerms(character, reloadAp(weapon)),
      explain: `${left} of ${weapon.shots} shots are left.`,
      run: () => send(reload, { who: character.id, weapon: place }),
    }))
