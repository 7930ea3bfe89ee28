<script setup lang="ts">
import { ChevronRight, Monitor } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import AppLogo from '../ui/AppLogo.vue'
import { dropped, remark, request, screen } from './link'

const player = useLocalStorage('player', '')

async function ask(character: { index: number; name: string } | null) {
  remark.value = (await request({ type: 'ask', player: player.value, character })) ?? ''
}
</script>

<template>
  <main class="phone-scroll join">
    <AppLogo class="join-logo" />
    <template v-if="screen?.stage === 'choosing'">
      <header>
        <h1 class="serif phone-title">Who do you play?</h1>
        <p class="soft">{{ dropped || 'The GM will let you in.' }}</p>
      </header>
      <label class="field">
        <span>Your name, if you like</span>
        <input v-model="player" class="input" dir="auto" maxlength="40" autocomplete="given-name" />
      </label>
      <ul v-if="screen.characters.length" aria-label="Characters">
        <li v-for="(name, index) in screen.characters" :key="index">
          <button class="line" @click="ask({ index, name })">
            <bdi class="serif clipped">{{ name }}</bdi>
            <ChevronRight class="push quiet" />
          </button>
        </li>
      </ul>
      <p v-else class="phone-empty">The party is empty. Its characters will be here once the GM adds them.</p>
      <button class="btn ghost" @click="ask(null)"><Monitor />Be the table’s display</button>
    </template>

    <div v-else-if="screen?.stage === 'waiting'" class="phone-empty">
      <h1 class="serif">Waiting for the GM</h1>
      <p>
        You asked for <bdi class="tone-strong">{{ screen.wanted }}</bdi>. The GM sees this number beside it.
      </p>
      <p class="join-code">{{ screen.code }}</p>
      <button class="btn" @click="request({ type: 'leave' })">Choose again</button>
    </div>

    <div v-else-if="screen" class="phone-empty">
      <h1 class="serif">Your character is not in the party</h1>
      <button class="btn" @click="request({ type: 'leave' })">Choose another</button>
    </div>

    <div v-else class="phone-empty">
      <h1 class="serif">Looking for the table</h1>
      <p>{{ dropped }} This page joins by itself when it can.</p>
    </div>
  </main>
</template>

<style scoped>
.phone-scroll.join {
  gap: var(--sp-4);
  padding-top: var(--sp-6);
  header {
    text-align: center;
  }
  /* Under 16px, Safari zooms in on a field. */
  .input {
    padding-inline: 14px;
    border-radius: var(--r-row);
    font-size: 16px;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--sp-2);
  }
  li button {
    width: 100%;
    height: 54px;
    padding-inline: 14px;
    border-radius: var(--r-row);
    background: var(--surface-2);
    box-shadow: inset 0 0 0 1px var(--line-2);
    font-size: 20px;
    &:active {
      background: var(--surface-3);
    }
  }
}
.join-logo {
  width: 44px;
  margin-inline: auto;
}
.join-code {
  margin-block: var(--sp-3);
  font-size: 56px;
  font-weight: var(--fw-medium);
  letter-spacing: 0.08em;
  color: var(--text);
}
</style>
