<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { capitalised } from '@shared/engine/text/phrase'
import type { Trait } from '@shared/rules/saga-machine/conditions/effects'
import { traitWords } from '@shared/rules/saga-machine/deck/card-words'
import { STAT_NAMES, STATS, USES, type Stat } from '@shared/rules/saga-machine/names'
import AppMenu from '../../ui/AppMenu.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import PhraseText from '../../ui/PhraseText'

/** What an effect does, a row for each thing. */
const traits = defineModel<Trait[]>({ required: true })

const KINDS: Record<Trait['kind'], { label: string; fresh: Trait }> = {
  bane: { label: 'Banes on stats', fresh: { kind: 'bane', stats: [], count: 1 } },
  baneUsing: { label: 'Banes on a limb or sight', fresh: { kind: 'baneUsing', use: 'arm', count: 1 } },
  fails: { label: 'A limb or sight fails', fresh: { kind: 'fails', use: 'arm' } },
  halveMove: { label: 'Half Move', fresh: { kind: 'halveMove' } },
  crawl: { label: 'Can only crawl', fresh: { kind: 'crawl' } },
  cannotMove: { label: 'Cannot move', fresh: { kind: 'cannotMove' } },
  noReactions: { label: 'No reactions', fresh: { kind: 'noReactions' } },
  mortal: { label: 'A Mortal Wound', fresh: { kind: 'mortal' } },
  boon: { label: 'Boons on stats', fresh: { kind: 'boon', stats: [], count: 1 } },
  cover: { label: 'Cover', fresh: { kind: 'cover', count: 1 } },
}

const USE_CHOICES = USES.map((use) => [use, capitalised(use)] as const)

const additions = () =>
  Object.values(KINDS).map(({ label, fresh }) => ({ label, run: () => (traits.value = [...traits.value, fresh]) }))

const put = (at: number, ...trait: Trait[]) =>
  (traits.value = traits.value.flatMap((old, i) => (i === at ? trait : old)))

const toggled = (stats: Stat[], stat: Stat) => STATS.filter((other) => stats.includes(other) !== (other === stat))
</script>

<template>
  <div class="field trait-list">
    <span>What it does</span>
    <div v-for="(trait, i) in traits" :key="i" class="line" role="group" :aria-label="KINDS[trait.kind].label">
      <template v-if="'count' in trait">
        <PhraseText :of="trait.kind === 'boon' ? '⊕' : '⊖'" />
        <NumberStepper
          :label="trait.kind === 'boon' ? 'boons' : 'banes'"
          :least="1"
          :most="10"
          :model-value="trait.count"
          @update:model-value="put(i, { ...trait, count: $event })"
        />
        <span v-if="trait.kind === 'cover'" class="clipped">on ranged attacks against them</span>
      </template>
      <span v-else-if="trait.kind === 'fails'">Fails without a roll</span>
      <span v-else class="clipped">{{ traitWords(trait) }}</span>
      <span v-if="'stats' in trait" class="line trait-stats">
        <button
          v-for="stat in STATS"
          :key="stat"
          type="button"
          class="btn compact"
          :data-explain="STAT_NAMES[stat]"
          :aria-pressed="trait.stats.includes(stat)"
          @click="put(i, { ...trait, stats: toggled(trait.stats, stat) })"
        >
          {{ capitalised(stat) }}
        </button>
      </span>
      <ChoiceSwitch
        v-if="'use' in trait"
        :model-value="trait.use"
        :choices="USE_CHOICES"
        aria-label="What it needs"
        @update:model-value="put(i, { ...trait, use: $event })"
      />
      <button type="button" class="btn ghost icon compact push" aria-label="Remove" @click="put(i)"><X /></button>
    </div>
    <div>
      <AppMenu label="Add to what it does" :items="additions">
        <button type="button" class="btn compact"><Plus />Add something</button>
      </AppMenu>
    </div>
  </div>
</template>

<style scoped>
.trait-list > .line {
  min-height: var(--control-h);
}
.trait-stats {
  gap: 3px;
  flex-wrap: wrap;
}
</style>
