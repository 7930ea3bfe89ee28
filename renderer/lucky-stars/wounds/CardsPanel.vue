<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { order } from '@shared/api/command'
import { addWound } from '@shared/rules/lucky-stars/commands/damage'
import { runAction } from '../../actions/actions'
import CardBack from '../../deck/CardBack.vue'
import type { Missile } from '../../encounter/aim'
import { useLedger } from '../../encounter/ledger'
import MissileHandle from '../../encounter/MissileHandle.vue'

const ledger = useLedger()

const cards: Missile = {
  id: 'wound cards',
  look: () => ({ component: CardBack, props: { small: true, style: { '--card-width': '56px' } } }),
  order: (who) => order(addWound, { who }),
  preview: () => ['Deals the seven wound cards to pick from'],
}
</script>

<template>
  <section class="panel ruled line cards-panel" aria-label="Cards and dice">
    <MissileHandle :missile="cards" aria-label="Wound cards" data-explain="Drag the wound cards onto anyone.">
      <CardBack small class="piled" />
    </MissileHandle>
    <button class="btn" :disabled="!ledger.inspected" @click="runAction('wound.add')">Wound<kbd>F</kbd></button>
    <button class="btn" :disabled="!ledger.inspected" @click="runAction('roll.open')"><Dices />Roll<kbd>T</kbd></button>
  </section>
</template>

<style>
.cards-panel {
  --card-width: 30px;
  flex: none;
  .missile-handle {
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
