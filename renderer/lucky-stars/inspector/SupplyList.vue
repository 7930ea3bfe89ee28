<script setup lang="ts">
import { BriefcaseMedical, Crosshair, Package } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { giveTools } from '@shared/rules/lucky-stars/bodies/body-commands'
import { kitOf, KITS } from '@shared/rules/lucky-stars/bodies/repairs'
import { ammoOf, ammoStates, ammoWords, whyNoReload, withFired, type Ammo } from '@shared/rules/lucky-stars/combat/ammo'
import { reload } from '@shared/rules/lucky-stars/combat/damage-commands'
import { exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { rollSupply } from '@shared/rules/lucky-stars/dice/roll-commands'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { NEW_KIT } from '@shared/rules/lucky-stars/healing/dressing'
import { SUPPLY_DICE, supplyName, type SupplyDie } from '@shared/rules/lucky-stars/names'
import type { Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import type { State } from '@shared/rules/lucky-stars/sheet/state'
import type { MenuEntry } from '../../actions/actions'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { reloadWords } from '../combat/weapon-payload'
import { editState } from '../records'

const { character } = defineProps<{ character: StarsCharacter }>()

/** The medic kit has no place in the list of supplies. */
const supplies = computed(() => {
  const { kit, supplies } = character.state
  return [
    ...(kit === null ? [] : [{ name: 'Medic kit', die: kit, place: null }]),
    ...supplies.map((supply, place) => ({ ...supply, place })),
  ]
})

const loaded = computed(() =>
  character.sheet.weapons.flatMap((weapon, place) => {
    const ammo = ammoOf(character, place)
    return ammo ? [{ weapon, place, ammo }] : []
  }),
)

const ammoChoices = (weapon: Weapon, place: number, now: Ammo): MenuEntry[] =>
  ammoStates(weapon).map((ammo) => ({
    label: ammoWords(ammo),
    checked: ammo.fired === now.fired,
    run: () => editState(character.id, 'ammunition', (_, owner) => withFired(owner, place, ammo.fired)),
  }))

const change = (place: number, to: Partial<State['supplies'][number]> | null) =>
  editState(character.id, 'supplies', ({ supplies }) => ({
    supplies: supplies.flatMap((supply, i) => (i !== place ? supply : to ? { ...supply, ...to } : [])),
  }))

const setKit = (kit: SupplyDie | null) => editState(character.id, 'medic kit', () => ({ kit }))

const sizes = (place: number | null, now: SupplyDie): MenuEntry[] => [
  ...SUPPLY_DICE.map((die) => ({
    label: supplyName(die),
    checked: die === now,
    run: () => (place === null ? setKit(die) : change(place, { die })),
  })),
  { label: 'Remove', run: () => (place === null ? setKit(null) : change(place, null)) },
]

const additions = (): MenuEntry[] => [
  { label: 'Medic kit', disabled: character.state.kit !== null, run: () => setKit(NEW_KIT) },
  ...(['machine', 'vehicle'] as const).map((body) => ({
    label: capitalised(KITS[body]),
    explain: `For repairing a ${body}.`,
    disabled: Boolean(kitOf(character, body)),
    run: () => send(giveTools, { who: character.id, body }),
  })),
  {
    label: 'Another supply',
    run: () =>
      editState(character.id, 'supplies', ({ supplies }) => ({
        supplies: [...supplies, { name: 'Ammunition', die: 8 }],
      })),
  },
]
</script>

<template>
  <section class="panel">
    <h3 class="label">
      Supplies<AppMenu label="Add a supply" :items="additions"
        ><button class="link push" aria-label="Add a supply">Add</button></AppMenu
      >
    </h3>
    <div v-for="{ name, die, place } in supplies" :key="place ?? name" class="line stars-line">
      <template v-if="place === null">
        <BriefcaseMedical />{{ name }}<span v-if="character.sheet.medicTraining" class="small quiet">trained +2</span>
      </template>
      <template v-else>
        <Package />
        <EditableValue
          class="clipped"
          dir="auto"
          :value="name"
          label="Supply’s name"
          @text="change(place, { name: $event })"
        />
      </template>
      <AppMenu label="Supply die" :items="() => sizes(place, die)">
        <button class="push" :class="{ 'tone-wound': !die }" :aria-label="`${name}: ${supplyName(die)}`">
          <b>{{ supplyName(die) }}</b>
        </button>
      </AppMenu>
      <button
        v-if="die"
        class="link small"
        :aria-label="`Roll ${name}`"
        :data-explain="`${exactPercent(3 / die)} that it drops a size.`"
        @click="send(rollSupply, { who: character.id, supply: place })"
      >
        Roll
      </button>
    </div>
    <div v-for="{ weapon, place, ammo } in loaded" :key="`ammo ${place}`" class="line stars-line">
      <Crosshair /><span class="clipped" dir="auto">{{ weapon.name }}</span>
      <AppMenu label="Ammo die" :items="() => ammoChoices(weapon, place, ammo)">
        <button
          class="push"
          :class="{ 'tone-wound': !ammo.die }"
          :aria-label="`Ammo: ${ammoWords(ammo)}`"
          :aria-description="weapon.name"
        >
          <b>{{ ammoWords(ammo) }}</b>
        </button>
      </AppMenu>
      <button
        v-if="!whyNoReload(character, place)"
        class="link small"
        :data-explain="reloadWords(character, place)"
        @click="send(reload, { who: character.id, weapon: place })"
      >
        Reload
      </button>
    </div>
  </section>
</template>
