<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { toRequest } from '@shared/engine/command'
import { addWound } from '@shared/rules/lucky-stars/combat/damage-commands'
import { runAction } from '../../actions/actions'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import CardBack from '../../deck/CardBack.vue'
import type { DragPayload } from '../../encounter/drag/drag'
import { useTracker } from '../../encounter/tracker/tracker'
import DragHandle from '../../encounter/drag/DragHandle.vue'
import { starsKeys } from '../keys'

const tracker = useTracker()

const cards: DragPayload = {
  id: 'wound cards',
  look: () => ({ component: CardBack, props: { small: true, style: { '--card-width': '56px' } } }),
  request: (who) => toRequest(addWound, { who }),
  preview: () => ['Deals the seven wound cards to pick from'],
}
</script>

<template>
  <section class="panel ruled line cards-panel" aria-label="Cards and dice">
    <DragHandle :payload="cards" aria-label="Wound cards" data-explain="Drag the wound cards onto anyone.">
      <CardBack small class="piled" />
    </DragHandle>
    <button class="btn" :disabled="!tracker.inspected" @click="runAction('wound.add')">
      Wound<ShortcutKey :keys="starsKeys('wound.add')" />
    </button>
    <button class="btn" :disabled="!tracker.inspected" @click="runAction('roll.open')">
      <Dices />Roll<ShortcutKey :keys="starsKeys('roll.open')" />
    </button>
  </section>
</template>

<style scoped>
.cards-panel.ruled {
  --card-width: 25px;
  padding-block: 5px;
  flex: none;
  .drag-handle {
    display: flex;
    margin-right: 6px;
    border-radius: 4px;
    &[aria-pressed='true'] {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
  }
  > .btn {
    flex: 1;
  }
}
</style>
