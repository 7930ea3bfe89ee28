<script setup lang="ts">
import { runAction } from '../../actions/actions'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'

export interface Tile {
  label: string
  value: number
  /** What is shown, where that is not what is edited. */
  shown?: string
  least?: number
  most?: number
  explain?: string
  set(value: number): unknown
}

const { tiles } = defineProps<{ tiles: Tile[] }>()

/** A tile that looks the same is not redrawn, though it may now be another character's. */
const set = (label: string, value: number) => tiles.find((tile) => tile.label === label)?.set(value)
</script>

<template>
  <section class="panel">
    <h3 class="label">Scores<button class="link push" @click="runAction('character.edit')">Edit sheet</button></h3>
    <dl class="score-tiles">
      <div
        v-for="{ label, value, shown, least, most, explain } in tiles"
        :key="label"
        v-memo="[value, shown, least, most, explain]"
        :data-explain="explain || undefined"
      >
        <dt class="small quiet">{{ label }}</dt>
        <dd>
          <EditableValue :value :label :shown :least :most @number="set(label, $event)"
            ><PhraseText :of="shown ?? String(value)"
          /></EditableValue>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.score-tiles {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  > div {
    flex: 1 0 calc(25% - 2px);
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 6px;
    border-radius: var(--r-chip);
    background: var(--surface-2);
    white-space: nowrap;
  }
  dd {
    font-weight: var(--fw-strong);
  }
  .editable {
    min-width: 24px;
    height: 24px;
    padding-inline: 3px 6px;
    text-align: right;
  }
}
</style>
