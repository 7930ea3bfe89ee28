<script setup lang="ts">
import { Eye, Monitor, MonitorOff } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { blankPlayerDisplay, openPlayerDisplay } from '@shared/api/calls/players'
import { revealCards } from '@shared/api/commands/players'
import { actionsOf, runAction, useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import { ask, pageEvents, request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import AppMenu from '../ui/AppMenu.vue'

const store = useCampaign()
const blank = ref(false)
const holding = computed(() => store.campaign.holdCards && Boolean(store.campaign.heldCards?.length))

// The rail says only what the main process has said. A whole update follows a restart, which may have changed that.
async function readBlanked() {
  const reply = await request(blankPlayerDisplay, {})
  if (reply.ok) blank.value = reply.value
}
onMounted(readBlanked)
pageEvents.on((event) => {
  if (event.type === 'blanked') blank.value = event.blank
  else if (event.type === 'update' && event.update.whole) void readBlanked()
})

/** What the last press asked for, until it is answered, so that a second press takes the first back. */
let wanted: boolean | undefined
async function toggleBlank() {
  wanted = !(wanted ?? blank.value)
  await ask(blankPlayerDisplay, { blank: wanted })
  wanted = undefined
}

async function open() {
  const address = await ask(openPlayerDisplay, {})
  if (address) window.open(address, '_blank', 'noopener,popup,width=1280,height=720')
}

useActions(() => [
  { id: 'players.open', label: 'Open the player display', group: 'Players', keys: keysOf('players.open'), run: open },
  {
    id: 'players.blank',
    label: 'Blank the player display',
    group: 'Players',
    keys: keysOf('players.blank'),
    checked: blank.value,
    run: toggleBlank,
  },
  {
    id: 'players.reveal',
    label: 'Reveal the card',
    group: 'Players',
    keys: keysOf('players.reveal'),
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
      :data-explain="withKey('Show the players the card', keysOf('players.reveal'))"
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

<style scoped>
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
