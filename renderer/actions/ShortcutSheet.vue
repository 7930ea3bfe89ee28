<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue'
import { actionsInOrder, runAction } from './actions'
import { keyWords } from './keys'

const emit = defineEmits<{ close: [] }>()

const keyed = actionsInOrder().filter(({ keys }) => keys?.length)
const groups = Map.groupBy(keyed, ({ group }) => group)
</script>

<template>
  <AppDialog title="Keyboard shortcuts" :width="1120" @close="emit('close')">
    <template #subtitle>
      <p class="soft">
        These work on this screen. On the Encounter screen, digits type damage. Everything else is in the command bar.
      </p>
    </template>
    <template #aside><button class="btn" @click="runAction('help.keys')">Change the keys</button></template>
    <div class="shortcut-sheet" tabindex="0" role="group" aria-label="Shortcuts" autofocus>
      <section v-for="[group, actions] in groups" :key="group">
        <h3 class="label">{{ group }}</h3>
        <dl>
          <div v-for="{ id, label, keys } in actions" :key="id" class="line">
            <dt class="two-lines">{{ label }}</dt>
            <dd class="push">
              <kbd v-for="chord in keys" :key="chord">{{ keyWords(chord) }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.shortcut-sheet {
  columns: 230px;
  column-gap: var(--sp-8);
  outline: none;
  scroll-margin: var(--sp-5);
  section {
    break-inside: avoid;
    padding-bottom: var(--sp-4);
  }
  .line {
    min-height: 26px;
    padding-block: 2px;
    border-bottom: 1px solid var(--line);
  }
  dd {
    display: flex;
    gap: var(--sp-1);
  }
}
</style>
