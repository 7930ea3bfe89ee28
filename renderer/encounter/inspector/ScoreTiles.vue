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

defineProps<{ tiles: Tile[] }>()
</script>

<template>
  <section class="panel">
    <h3 class="label">Scores<button class="link push" @click="runAction('character.edit')">Edit sheet</button></h3>
    <dl class="score-tiles">
      <div
        v-for="{ label, value, shown, least, most, explain, set } in tiles"
        :key="label"
        :data-explain="explain || undefined"
      >
        <dt class="small quiet">{{ label }}</dt>
        <dd>
          <EditableValue :value :label :least :most @number="set"
            ><PhraseText :of="shown ?? String(value)"
          /></EditableValue>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.score-tiles {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 3px;
  text-align: center;
  > div {
    padding-top: 3px;
    border-radius: var(--r-control);
    background: var(--surface-2);
  }
  dd {
    height: 24px;
    font-size: var(--fs-md);
    font-weight: var(--fw-strong);
  }
  .editable {
    width: 100%;
    height: 24px;
  }
}
</style>
