<script setup lang="ts">
import { Eye, Monitor, MonitorOff } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { blankPlayerDisplay, openPlayerDisplay } from '@shared/api/calls/players'
import { revealCards } from '@shared/api/commands/players'
import { actionsOf, runAction, useActions } from '../actions/actions'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import AppMenu from '../ui/AppMenu.vue'

const store = useCampaign()
const blank = ref(false)
const holding = computed(() => store.campaign.holdCards && Boolean(store.campaign.heldCards?.length))

/** Without `to`, it only asks how the display stands. */
async function setBlank(to?: boolean) {
  const was = blank.value
  // At once, so that a second press which comes before the reply takes the first back.
  blank.value = to ?? was
  blank.value = (await ask(blankPlayerDisplay, { blank: to })) ?? was
}
onMounted(setBlank)

async function open() {
  const address = await ask(openPlayerDisplay, {})
  if (address) window.open(address, '_blank', 'noopener,popup,width=1280,height=720')
}

useActions(() => [
  { id: 'players.open', label: 'Open the player display', group: 'Players', keys: ['Shift+V'], run: open },
  {
    id: 'players.blank',
    label: 'Blank the player display',
    group: 'Players',
    keys: ['B'],
    checked: blank.value,
    run: () => setBlank(!blank.value),
  },
  {
    id: 'players.reveal',
    label: 'Reveal the card',
    group: 'Players',
    keys: ['V'],
    disabled: !holding.value,
    run: () => send(revealCards, {}),
  },
])
</script>

<template>
  <div class="player-controls">
    <button
      v-if="holding"
      class="rail-stop reveal"
      data-explain="Show the players the card (V)"
      @click="runAction('players.reveal')"
    >
      <span><Eye /></span>Reveal
    </button>
    <AppMenu label="Player display" :items="() => actionsOf('Players')">
      <button class="rail-stop">
        <span><component :is="blank ? MonitorOff : Monitor" /></span>{{ blank ? 'Blanked' : 'Players' }}
      </button>
    </AppMenu>
  </div>
</template>

<style>
.player-controls {
  display: grid;
  gap: var(--sp-2);
  .reveal {
    color: var(--text);
    > span {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
}
</style>
