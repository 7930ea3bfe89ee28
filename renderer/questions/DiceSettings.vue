<script setup lang="ts">
import { computed } from 'vue'
import { changeSettings } from '@shared/api/commands/campaign'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useGameView } from '../games'

const store = useCampaign()
const view = useGameView()
const dice = computed(() => store.campaign.dice)

const kinds = computed(() =>
  Object.entries(store.rules.rolls).map(([id, { label, players }]) => ({
    id,
    label,
    players: dice.value.kinds[id] ?? players,
  })),
)

const give = (kind: string, players: boolean) =>
  send(changeSettings, () => ({ dice: { kinds: { ...dice.value.kinds, [kind]: players } } }))

const realDeck = computed({
  get: () => dice.value.realDeck,
  set: (real) => send(changeSettings, { dice: { realDeck: real } }),
})
</script>

<template>
  <div class="stack dice-settings">
    <p class="soft">
      With <b>Players roll</b> in the top bar, the app asks for the kinds of roll ticked here. It makes the others, and
      every roll of an NPC or a GM-run character.
    </p>
    <fieldset aria-label="Rolls that the players make">
      <label v-for="{ id, label, players } in kinds" :key="id" class="tick">
        <input type="checkbox" :checked="players" @change="give(id, !players)" />{{ label }}
      </label>
    </fieldset>
    <label v-if="view.decisions.card" class="tick">
      <input v-model="realDeck" type="checkbox" />
      <span><b>Flip a real deck</b> <span class="quiet">The app asks which card came up, whoever rolls.</span></span>
    </label>
  </div>
</template>

<style scoped>
.dice-settings fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: var(--sp-2) var(--sp-4);
}
</style>
