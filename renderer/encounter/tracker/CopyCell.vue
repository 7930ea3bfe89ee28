<script setup lang="ts">
import { computed } from 'vue'
import { copyMarkOf } from '@shared/engine/fight/creature-names'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import type { Glance } from '../../game-view'
import { useGameView } from '../../games'
import { keepIfEqual } from '../../ui/keep-if-same'
import { useDrag, type RowPreview } from '../drag/drag'
import ConditionIcon from './ConditionIcon.vue'
import HarmStrip from './HarmStrip.vue'
import type { RowStatus } from './row-status'

/** One copy in a folded group. It reads only its own character, so a hit on another leaves it alone. */
const { id, status, attacked } = defineProps<{
  id: Id
  status: RowStatus
  attacked: boolean
  holder: boolean
  selected: boolean
  preview?: RowPreview
}>()
const store = useCampaign()
const view = useGameView()
const drag = useDrag()

const own = computed(() => {
  const character = store.records.characters.get(id)
  return character && { character, note: view.rowNote(character), ...view.glance(character) }
})

const harm = computed<Glance['harm']>((old) => keepIfEqual(own.value?.harm ?? [], old))

const shown = computed(() => {
  if (!own.value) return undefined
  const { character, note, score, chips } = own.value
  const withdrawn = status === 'fled' || status === 'surrendered'
  const out = withdrawn || !store.rules.turns.getsTurns(character)
  const words = [
    score,
    ...(note.urgent ? [note.text] : []),
    ...(withdrawn || status === 'acted' ? [capitalised(status)] : attacked ? ['Has attacked'] : []),
    ...chips.map(({ text }) => text),
  ]
  return {
    name: character.name,
    chips: out ? [] : chips,
    out,
    urgent: note.urgent && !out,
    words: words.join(' · '),
  }
})
</script>

<template>
  <div
    v-if="shown"
    class="copy"
    :class="[status, { out: shown.out, urgent: shown.urgent, attacked, targeted: preview }]"
    role="gridcell"
    :aria-label="shown.name"
    :aria-description="shown.words"
    :aria-selected="selected"
    :aria-current="holder || undefined"
    :data-row="id"
    :data-explain="`${shown.name}\n${shown.words}`"
    @click.stop="drag.clickRow(id, $event)"
  >
    <div>
      <b>{{ copyMarkOf(shown.name) }}</b>
      <ConditionIcon v-if="shown.chips[0]" :chip="shown.chips[0]" />
      <HarmStrip :harm :after="preview?.after && view.glance(preview.after).harm" />
    </div>
  </div>
</template>

<style scoped>
/* The gap between cells is their padding, so a drop that falls in it still lands on a copy. */
.copy {
  padding: 1.5px;
  contain: strict;
  cursor: pointer;
  scroll-margin: 12px 0 48px;
  color: var(--text);
  > div {
    height: 100%;
    contain: strict;
    display: grid;
    /* An icon stays by its own number, and not by the next cell's. */
    grid-template: 1fr auto / minmax(min-content, 22px) 1fr;
    align-items: center;
    padding: 1px 3px 3px 4px;
    overflow: hidden;
    border-radius: var(--r-chip);
    background: var(--surface-2);
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
  b {
    font-size: var(--fs-sm);
    font-weight: var(--fw-strong);
    line-height: 16px;
  }
  .harm-strip {
    grid-area: 2 / 1 / 3 / 3;
  }
  &:hover > div {
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &.active > div {
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &.active.attacked {
    color: var(--text-2);
    > div {
      background: none;
      box-shadow: inset 0 0 0 1px var(--line-2);
    }
  }
  &:is(.acted, .out) {
    color: var(--text-3);
    b {
      font-weight: var(--fw-regular);
    }
    > div {
      background: none;
      box-shadow: inset 0 0 0 1px var(--line);
    }
  }
  &.acted:not(.out) b:has(+ .harm-strip)::after {
    content: '';
    display: inline-block;
    width: 4px;
    height: 7px;
    margin: 0 0 1px 4px;
    border: solid;
    border-width: 0 1.25px 1.25px 0;
    rotate: 40deg;
  }
  &.urgent.copy > div {
    background: var(--wound-tint);
    box-shadow: inset 0 0 0 1px var(--wound);
  }
  &.out {
    > div {
      background: linear-gradient(to top left, transparent calc(50% - 1px), var(--line-2), transparent calc(50% + 1px));
    }
    .harm-strip {
      visibility: hidden;
    }
  }
  &.copy[aria-selected='true'] > div {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  &.targeted > div {
    outline: 1.5px dashed var(--text);
    outline-offset: -1.5px;
    box-shadow: none;
  }
  .targeting & {
    cursor: crosshair;
  }
}
.condition-icon {
  margin-inline: -4px -2px;
}
</style>
