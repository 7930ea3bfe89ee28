<script setup lang="ts">
import { computed } from 'vue'
import { isVehicle } from '@shared/engine/bodies'
import { VEHICLE_NUMBERS, vehicleOf } from '@shared/rules/saga-machine/bodies/vehicles'
import { capitalised } from '@shared/engine/text/phrase'
import { needsReloading, shotsAt, shotsLeft } from '@shared/rules/saga-machine/combat/ammunition'
import { banesOn, ownModifiers } from '@shared/rules/saga-machine/dice/pool'
import { modifierWords } from '@shared/rules/saga-machine/dice/test-outcomes'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { STATS } from '@shared/rules/saga-machine/names'
import {
  ARMOR_VALUES,
  armorLeft,
  edgeScore,
  fullMove,
  health,
  move,
  scoreAt,
} from '@shared/rules/saga-machine/sheet/scores'
import { edit } from '../../campaign/writes'
import ScoreTiles, { type Tile } from '../../encounter/inspector/ScoreTiles.vue'
import { editArmor, editDefenseTn, editState } from '../records'
import { explainArmor, explainHealth, explainMove, explainTn } from '../combat/explanations'

const { character } = defineProps<{ character: SagaCharacter }>()

const scores = computed((): Tile[] => {
  const { id, sheet, state } = character
  const override = (what: string, score: 'health' | 'move') => (value: number) =>
    edit(id, what, scoreAt(character, score, value))
  const count = (label: string, field: 'ap' | 'stress' | 'edge'): Tile => ({
    label,
    value: state[field],
    set: (value) => editState(id, label, () => ({ [field]: value })),
  })
  const tn = (label: string, which: 'defense' | 'willpower', value: number): Tile => ({
    label,
    value,
    explain: explainTn(character, which),
    set: (to) => editDefenseTn(id, which, to),
  })
  const vehicle = isVehicle(character)
  const vehicleTiles = (['size', 'handling', 'crewRating'] as const).map((name): Tile => {
    const { label, least, most, explain } = VEHICLE_NUMBERS[name]
    const set = (value: number) => edit(id, label, { sheet: { vehicle: { ...vehicleOf(sheet), [name]: value } } })
    return { label: name === 'crewRating' ? 'Crew' : label, least, most, explain, value: vehicleOf(sheet)[name], set }
  })
  return [
    ...(vehicle ? vehicleTiles : []),
    ...(vehicle ? [] : STATS).map((stat) => ({
      label: capitalised(stat),
      value: sheet.stats[stat],
      shown: `${sheet.stats[stat]}${banesOn(character, stat) ? ' ⊖' : ''}`,
      explain: ownModifiers(character, { stat }).map(modifierWords).join('\n'),
      set: (value: number) => edit(id, capitalised(stat), { sheet: { stats: { ...sheet.stats, [stat]: value } } }),
    })),
    { label: 'Health', value: health(character), explain: explainHealth(character), set: override('Health', 'health') },
    {
      label: 'Move',
      value: fullMove(character),
      shown: String(move(character)),
      explain: explainMove(character),
      set: override('Move', 'move'),
    },
    ...(vehicle
      ? []
      : [
          count('Stress', 'stress'),
          { ...count('Edge', 'edge'), explain: `The Edge score is ${edgeScore(character)}.` },
        ]),
    ...(state.defenseRoll
      ? [
          count('AP', 'ap'),
          tn('Def TN', 'defense', state.defenseRoll.defense),
          tn('Will TN', 'willpower', state.defenseRoll.willpower),
        ]
      : []),
    ...sheet.weapons.flatMap((weapon, place) => {
      if (!needsReloading(character, weapon)) return []
      return {
        label: sheet.weapons.filter(({ shots }) => shots).length > 1 ? `Shots ${place + 1}` : 'Shots',
        value: shotsLeft(character, weapon) ?? 0,
        explain: `What is left in ${weapon.name}, of ${weapon.shots}.`,
        set: (value: number) => editState(id, 'shots', () => shotsAt(character, weapon, value)),
      }
    }),
    ...ARMOR_VALUES.filter((which) => which === 'armor' || sheet.armor[which]).map((which) => ({
      label: capitalised(which),
      value: armorLeft(character, which),
      explain: explainArmor(character),
      set: (value: number) => editArmor(character, which, value),
    })),
  ]
})
</script>

<template>
  <ScoreTiles :tiles="scores" />
</template>
