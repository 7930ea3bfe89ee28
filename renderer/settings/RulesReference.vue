<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useGameView } from '../games'
import AppDialog from '../ui/AppDialog.vue'
import { searched, topicsOf } from './manual'
import MarkdownBlocks from './MarkdownBlocks'
import { rulesPages } from './rules-pages'

const { search = '' } = defineProps<{ search?: string }>()
const emit = defineEmits<{ close: [] }>()
const view = useGameView()
const page = useTemplateRef('page')
const typed = ref(search)

const topics = computedAsync(async () => (await rulesPages(view)).flatMap(topicsOf), [])
const shown = computed(() => searched(topics.value, typed.value))

watch(typed, () => page.value?.scrollTo(0, 0))
const turnTo = (place: number) => page.value?.children[place]?.scrollIntoView()
</script>

<template>
  <AppDialog title="Rules and rulings" :width="1040" @close="emit('close')">
    <template #aside>
      <input
        v-model="typed"
        class="input reference-search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        autofocus
      />
    </template>
    <div class="rules-reference">
      <article ref="page" tabindex="0" aria-label="Rules">
        <section v-for="({ title, depth, blocks }, i) in shown" :key="i" class="markdown">
          <h3 class="serif" :class="`depth-${depth}`">{{ title }}</h3>
          <MarkdownBlocks :blocks />
        </section>
        <p v-if="topics.length && !shown.length" class="soft" role="status">
          Nothing in the rules has all of those words.
        </p>
      </article>
      <nav aria-label="Contents">
        <button
          v-for="({ title, depth }, i) in shown"
          :key="i"
          class="menu-item"
          :class="`depth-${depth}`"
          @click="turnTo(i)"
        >
          {{ title }}
        </button>
      </nav>
    </div>
  </AppDialog>
</template>

<style src="./markdown.css"></style>

<style scoped>
.reference-search {
  width: 260px;
}
.rules-reference {
  display: grid;
  grid-template: minmax(0, 1fr) / 210px minmax(0, 1fr);
  height: min(820px, 100vh - 110px);
  margin: -20px -28px;
  nav {
    order: -1;
    padding: var(--sp-3);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    color: var(--text-2);
    .menu-item:focus-visible {
      outline: 2px solid var(--accent);
    }
    .depth-1 {
      color: var(--text);
      font-weight: var(--fw-strong);
    }
    .depth-3 {
      padding-left: var(--sp-5);
    }
  }
  article {
    padding: 0 28px 28px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--fs-md);
    line-height: 1.5;
    color: var(--text-2);
    & > * {
      padding-top: var(--sp-5);
    }
  }
  h3 {
    font-size: var(--fs-name);
    color: var(--text);
    &.depth-1 {
      font-size: var(--fs-title);
    }
  }
}
</style>
