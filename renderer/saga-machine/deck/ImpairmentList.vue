<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { placeName } from '@shared/art/places'
import { capitalised } from '@shared/engine/text/phrase'
import { effectSchema, isLeftByWound, type Effect } from '@shared/rules/saga-machine/conditions/effects'
import { addEffect } from '@shared/api/commands/actions'
import type { Face } from '@shared/rules/saga-machine/deck/card-face'
import { endingWords, traitBrief, traitWords } from '@shared/rules/saga-machine/deck/card-words'
import { CARDS, effectOfCard, isWoundCard, WOUND_CARD_IDS } from '@shared/rules/saga-machine/deck/cards'
import { changeEffect } from '@shared/rules/saga-machine/deck/deck-commands'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import type { MenuEntry } from '../../actions/actions'
import { lazyDialog } from '../../actions/lazy-dialog'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'
import { sideChoices } from './card-amendments'
import SmallCard from './SmallCard.vue'

const BodyFigure = defineAsyncComponent(() => import('../../deck/BodyFigure.vue'))
const CardPicker = lazyDialog(() => import('./CardPicker.vue'))
const EffectDialog = lazyDialog(() => import('./EffectDialog.vue'))

const { character } = defineProps<{ character: SagaCharacter }>()
const effects = computed(() => character.state.effects.filter(isLeftByWound))
const body = computed(() => character.sheet.body)
const open = shallowRef<'pick' | 'write' | Effect | null>(null)

const LASTING = WOUND_CARD_IDS.filter((card) => CARDS[card].lasting)
const QUIETLY = 'Written down as it is: nothing else on the card happens.'

const additions = (): MenuEntry[] => [
  { label: 'From a card…', explain: QUIETLY, run: () => (open.value = 'pick') },
  { label: 'Of my own…', run: () => (open.value = 'write') },
]

function add(face: Face) {
  const effect = (isWoundCard(face.card) && effectOfCard(face.card)) || effectSchema.parse(face)
  open.value = null
  void send(addEffect, { who: [character.id], effect })
}

function change({ id, card }: Effect, to: Partial<Face> | null) {
  open.value = null
  void send(changeEffect, { who: character.id, id, card, change: to })
}

const choices = (effect: Effect): MenuEntry[] => [
  { label: 'See or change…', run: () => (open.value = effect) },
  ...sideChoices(effect, (side) => change(effect, { side })),
  { label: 'Remove', run: () => change(effect, null) },
]

const brief = (effect: Effect) =>
  [
    effect.side && capitalised(placeName(effect)),
    effect.traits.map((trait) => traitBrief(trait, effect.body)).join(', ') || effect.note,
  ]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <section class="panel" aria-label="Impairments">
    <h3 class="label">
      Impairments
      <AppMenu label="Add an impairment" :items="additions">
        <button class="link push" aria-label="Add an impairment">Add</button>
      </AppMenu>
    </h3>
    <div v-if="effects.length" class="impairments">
      <ul>
        <li v-for="effect in effects" :key="effect.id">
          <AppMenu label="Change" :items="() => choices(effect)">
            <button class="impairment-card" :aria-label="`Change ${effect.title}`">
              <SmallCard :card="effect.card" chip />
            </button>
          </AppMenu>
          <div>
            <EditableValue
              class="clipped serif"
              dir="auto"
              :value="effect.title"
              label="Impairment’s name"
              @text="change(effect, { title: $event })"
            />
            <PhraseText
              class="small soft clipped"
              :of="brief(effect)"
              :data-explain="
                [...effect.traits.map((trait) => traitWords(trait, body)), effect.note].join('\n').trim() || undefined
              "
            />
            <span class="small quiet clipped">{{ endingWords(effect) }}</span>
          </div>
        </li>
      </ul>
      <BodyFigure :places="effects" :body />
    </div>
    <CardPicker
      v-if="open === 'pick'"
      :body
      :title="`An impairment that ${character.name} already has`"
      :among="LASTING"
      @choose="add({ card: $event })"
      @close="open = null"
    />
    <EffectDialog
      v-else-if="open === 'write'"
      :body
      :title="`An impairment for ${character.name}`"
      verb="Add"
      @save="add"
      @close="open = null"
    />
    <EffectDialog
      v-else-if="open"
      :body
      :title="`${character.name}’s ${open.title}`"
      verb="Save"
      :start="open"
      @save="change(open, $event)"
      @close="open = null"
    />
  </section>
</template>

<style scoped>
.impairments {
  --card-width: 34px;
  display: grid;
  grid-template-columns: minmax(0, 1fr) 42px;
  align-items: start;
  &:has(> .side-on) {
    grid-template-columns: minmax(0, 1fr) 72px;
  }
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--sp-1);
  }
  li {
    display: flex;
    align-items: center;
    gap: 9px;
    > div {
      min-width: 0;
      display: grid;
      justify-items: start;
      & > * {
        max-width: 100%;
      }
    }
  }
  .serif {
    min-height: 24px;
    margin-block: -3px;
    font-size: var(--fs-md);
  }
  .body-figure {
    --figure-skin: var(--surface-2);
    --figure-mark: var(--grave-text);
    --figure-line: 5px;
    color: var(--text-3);
    & :deep(.figure-lines) {
      display: none;
    }
    & :deep(.figure-wash) {
      opacity: 0.8;
    }
  }
}
.impairment-card {
  flex: none;
  border-radius: 3px;
}
</style>
