<script setup lang="ts">
import { FolderOpen, Play, Plus, X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { onMounted, ref } from 'vue'
import {
  forgetCampaign,
  listCampaigns,
  newCampaign,
  openDemo,
  openKnownCampaign,
  type KnownCampaign,
} from '@shared/api/calls/campaigns'
import { GAMES } from '@shared/rules/games'
import { ask } from '../campaign/client'
import { openCampaign, openDropped } from '../safety/campaign-files'
import OpeningProblem from '../safety/OpeningProblem.vue'
import AppLogo from '../ui/AppLogo.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'

const known = ref<KnownCampaign[]>([])
const name = ref('')
const rules = ref(GAMES[0]?.id ?? '')

const list = async () => (known.value = (await ask(listCampaigns, {})) ?? [])

onMounted(() => {
  document.title = 'Tourniquet'
  void list()
})

// Left to itself, a browser would replace the app with a dropped file.
useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  openDropped(file)
})

async function forget({ key }: KnownCampaign) {
  await ask(forgetCampaign, { key })
  await list()
}

const gameName = (id: string) => GAMES.find((game) => game.id === id)?.name
const when = (time: number) =>
  new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' })
</script>

<template>
  <main class="start">
    <header>
      <AppLogo />
      <h1 class="serif">Tourniquet</h1>
      <p class="soft">An encounter tracker for games in which wounds matter.</p>
    </header>
    <OpeningProblem />

    <div class="start-choices">
      <div class="stack">
        <section class="stack">
          <h2 class="label">Try a fight that is ready to run</h2>
          <button
            v-for="(game, i) in GAMES"
            :key="game.id"
            class="btn"
            :class="{ primary: !i && !known.length }"
            @click="ask(openDemo, { rules: game.id })"
          >
            <Play />{{ game.name }} demo
          </button>
        </section>
        <form class="stack" @submit.prevent="ask(newCampaign, { name: name.trim() || 'New campaign', rules })">
          <h2 class="label">New campaign</h2>
          <input v-model="name" class="input" aria-label="Campaign name" placeholder="Campaign name" dir="auto" />
          <ChoiceSwitch
            v-model="rules"
            :choices="GAMES.map((game) => [game.id, game.name] as const)"
            aria-label="Game"
          />
          <button class="btn"><Plus />Create campaign</button>
        </form>
      </div>

      <section class="stack start-recent">
        <h2 class="label">Recent</h2>
        <ul v-if="known.length">
          <li v-for="campaign in known" :key="campaign.key">
            <button :data-explain="campaign.path" @click="ask(openKnownCampaign, { key: campaign.key })">
              <span class="serif clipped" dir="auto">{{ campaign.name }}</span>
              <span v-if="campaign.whichFile" class="small soft start-file">{{ campaign.whichFile }}</span>
              <span class="small quiet"
                >{{ gameName(campaign.rules) }} · {{ when(campaign.openedAt)
                }}{{ campaign.missing ? ' · file missing, has backups' : '' }}</span
              >
            </button>
            <button
              class="btn ghost icon compact"
              :aria-label="`Take ${campaign.whichFile ?? campaign.name} off this list`"
              data-explain="Take it off this list. Its file and backups stay."
              @click="forget(campaign)"
            >
              <X />
            </button>
          </li>
        </ul>
        <p v-else class="quiet">Campaigns that you open will be listed here. Each is one file, saved as you play.</p>
        <button class="btn" @click="openCampaign"><FolderOpen />Open a campaign file…</button>
      </section>
    </div>
  </main>
</template>

<style scoped>
.start {
  min-height: 100%;
  width: min(760px, 100% - 32px);
  margin: auto;
  padding: var(--sp-6) 0;
  display: grid;
  align-content: center;
  gap: var(--sp-6);
  > header {
    display: grid;
    justify-items: center;
    gap: var(--sp-1);
    font-size: var(--fs-lg);
    text-align: center;
    > svg {
      width: 60px;
    }
  }
  h1 {
    font-size: 44px;
    line-height: 1.15;
  }
  .switch :deep(button) {
    flex: 1;
    justify-content: center;
  }
}
.start-choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: var(--sp-3);
  section,
  form {
    padding: var(--sp-5);
    border-radius: var(--r-card);
    background: var(--surface-1);
    box-shadow: inset 0 0 0 1px var(--line);
  }
}
.start-recent {
  grid-template-rows: auto 1fr auto;
  ul {
    max-height: 260px;
    margin: 0 -10px;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    padding-right: var(--sp-1);
  }
  li:not(:hover, :focus-within) .btn {
    opacity: 0;
  }
  li > :first-child {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 7px 10px;
    border-radius: var(--r-row);
    outline-offset: -2px;
    &:hover {
      background: var(--surface-3);
    }
  }
  .start-file {
    overflow-wrap: anywhere;
  }
  .serif {
    font-size: var(--fs-name);
  }
}
</style>
