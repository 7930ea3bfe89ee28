<script setup lang="ts">
import { Check, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { handTurn } from '@shared/api/commands/turns'
import { baseNameOf } from '@shared/engine/fight/creature-names'
import type { Id, Withdrawal } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { useGameView } from '../../games'
import { useDrag, type RowPreview } from '../drag/drag'
import DropPreview from '../drag/DropPreview.vue'
import { useReorder } from './reorder'

export type RowStatus = 'active' | 'acted' | 'waiting' | 'resting' | Withdrawal

const { id, status } = defineProps<{
  id: Id
  status: RowStatus
  out: boolean
  selected: boolean
  inspected: boolean
  preview?: RowPreview
}>()
const store = useCampaign()
const view = useGameView()
const drag = useDrag()
const reorder = useReorder()

const character = computed(() => store.records.characters.get(id))
const withdrawn = computed(() => status === 'fled' || status === 'surrendered')

/** However long its name, a creature's number or letter stays in view. */
const named = computed(() => {
  const name = character.value?.name ?? ''
  const stem = baseNameOf(name)
  return { stem, number: name.slice(stem.length) }
})

const note = computed(() => {
  if (!character.value) return { text: '' }
  const { concealed, side, away } = character.value
  const own = view.rowNote(character.value)
  if (withdrawn.value) return { text: capitalised(status) }
  if (status === 'active') return { text: 'Acting now', icon: concealed ? EyeOff : undefined }
  if (own.urgent) return { text: own.text, icon: concealed ? EyeOff : undefined }
  if (concealed) return { text: 'Hidden from players', icon: EyeOff }
  if (status === 'acted') return { text: 'Acted', icon: Check }
  const mark = away ? 'Away' : side === 'ally' || side === 'neutral' ? capitalised(side) : ''
  return { text: [mark, own.text].filter(Boolean).join(' · ') }
})
</script>

<template>
  <div
    v-if="character"
    class="combatant"
    :class="[status, { out, targeted: preview }]"
    role="row"
    :aria-label="character.name"
    :aria-selected="selected"
    :aria-current="status === 'active' || undefined"
    :data-row="id"
    @click="drag.clickRow(id, $event)"
  >
    <div class="tracker-line" role="presentation">
      <div class="who" role="rowheader" @pointerdown="status !== 'resting' && reorder.drag($event, id)">
        <span class="serif"
          ><bdi class="clipped">{{ named.stem }}</bdi
          >{{ named.number }}</span
        >
        <small
          ><component :is="note.icon" v-if="note.icon" /><span class="clipped">{{ note.text }}</span></small
        >
        <button
          v-if="status === 'waiting' && !out"
          class="btn icon compact on-hover"
          :tabindex="inspected ? 0 : -1"
          :aria-label="`Hand the turn to ${character.name}`"
          data-explain="Hand over the turn"
          @click.stop="send(handTurn, { who: id })"
        />
      </div>
      <component
        :is="view.Cells"
        :character
        :after="preview?.after"
        :fighting="status !== 'resting' && !out"
        :tabindex="inspected ? 0 : -1"
      />
    </div>
    <DropPreview v-if="preview" :who="id" :name="character.name" :preview />
  </div>
</template>

<style scoped>
.combatant {
  scroll-margin: 28px 0 8px;
  user-select: none;
  > .tracker-line {
    height: 100%;
    border-radius: var(--r-row);
    contain: strict;
  }
  & + & > .tracker-line {
    background: linear-gradient(var(--line) 0 0) 12px 0 / 100% 1px no-repeat;
  }
  .who {
    position: relative;
    height: 100%;
    min-width: 0;
    padding: 0 8px 0 12px;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 1px;
    touch-action: pan-y;
    .serif {
      font-size: var(--fs-name);
      line-height: 22px;
      display: flex;
      white-space: pre;
    }
    small {
      display: flex;
      align-items: center;
      gap: 5px;
      font-size: var(--fs-xs);
      color: var(--text-3);
      svg.lucide {
        width: 12px;
        height: 12px;
      }
    }
    .btn {
      position: absolute;
      right: 8px;
      background: var(--surface-2);
      --icon: url('./play.svg');
      --icon-size: 12px;
    }
  }
  &.waiting:not(.out, .targeted):is(:hover, [aria-selected='true']) .who {
    padding-right: 36px;
  }
  &:not(.resting) .who {
    cursor: grab;
  }

  /* Those who have acted go quiet by colour, which keeps their contrast. */
  &:is(.acted, .out) {
    color: var(--text-3);
    .serif {
      font-weight: var(--fw-regular);
    }
  }
  &.out {
    --bar-h: 16px;
    .who {
      flex-direction: row;
      align-items: center;
      justify-content: start;
      gap: var(--sp-2);
      .serif {
        flex: none;
        max-width: 65%;
        font-size: var(--fs-md);
      }
      small {
        min-width: 0;
      }
    }
  }

  &[aria-selected='true'] > .tracker-line {
    background: var(--surface-2);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &.active {
    > .tracker-line {
      background: var(--surface-3);
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }
    .who {
      margin-right: 12px;
      padding-right: 24px;
      border-radius: 8px 0 0 8px;
      background: var(--accent);
      color: var(--on-accent);
      clip-path: polygon(0 0, calc(100% - 18px) 0, 100% 30%, 100% 70%, calc(100% - 18px) 100%, 0 100%);
      &::after {
        content: '';
        position: absolute;
        right: 11px;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--surface-3);
      }
      .serif {
        font-weight: 650;
      }
      small {
        color: var(--on-accent-2);
        font-weight: var(--fw-strong);
      }
    }
  }
  &.targeted > .tracker-line {
    outline: 1.5px dashed var(--text-2);
    outline-offset: -1.5px;
  }
  &.targeted:not(.active) > .tracker-line {
    background: var(--surface-1);
    box-shadow: none;
  }
}
</style>
