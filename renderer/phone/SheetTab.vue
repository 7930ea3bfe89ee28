<script setup lang="ts">
import type { PhoneView } from '@shared/players/phone-view'
import { theme, THEMES } from '../settings/appearance'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import EntryList from './EntryList.vue'
import { request } from './link'
import ScoreGrid from './ScoreGrid.vue'

defineProps<{ view: PhoneView }>()
</script>

<template>
  <div class="stack">
    <h1 class="serif phone-title" dir="auto">{{ view.name }}</h1>
    <template v-if="view.character">
      <ScoreGrid :scores="view.character.stats" />
      <ScoreGrid :scores="view.character.scores" />
    </template>
    <p v-else class="soft">Your sheet is back once the GM has shown the card.</p>
  </div>
  <EntryList v-for="list in view.character?.lists" :key="list.title" v-bind="list" />
  <EntryList title="Traits and gear" :entries="view.character?.texts ?? []" />
  <div class="line">
    <ChoiceSwitch v-model="theme" :choices="Object.entries(THEMES)" aria-label="Theme" />
    <button class="btn push" @click="request({ type: 'leave' })">Disconnect</button>
  </div>
</template>
