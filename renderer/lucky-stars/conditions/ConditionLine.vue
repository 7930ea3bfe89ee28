<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { removeCondition } from '@shared/rules/lucky-stars/conditions/condition-commands'
import { CONDITION_RULES, conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { bleedings, restrainedParts, standing } from '@shared/rules/lucky-stars/conditions/standing'
import { stressOver } from '@shared/rules/lucky-stars/conditions/stress'
import { chanceToWin, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { checkOf, poolFor } from '@shared/rules/lucky-stars/dice/pool'
import { escape } from '@shared/rules/lucky-stars/dice/roll-commands'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import type { ConditionKind } from '@shared/rules/lucky-stars/names'
import type { Condition } from '@shared/rules/lucky-stars/sheet/state'
import { send } from '../../campaign/writes'
import { useTracker } from '../../encounter/tracker/tracker'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { changedIn } from '../../campaign/state-edits'
import { editState, useStars } from '../records'
import { CONDITION_ICONS, explainCondition, marked, timeLeft } from './chips'
import RoundsLeft from './RoundsLeft.vue'

/** A line for each instance that stands by itself, or one for a condition that something else keeps up. */
const { character, kind } = defineProps<{ character: StarsCharacter; kind: ConditionKind }>()
const { characters } = useStars()
const tracker = useTracker()

const name = computed(() => conditionName(kind))
const instances = computed(() => character.state.conditions.filter((one) => one.kind === kind && kind !== 'bleeding'))
const isFixed = computed(() => kind === 'stressed' || (kind === 'unconscious' && !character.state.vit))

const cause = computed(() => {
  if (kind === 'stressed') return stressOver(character) ? `no Luck, −${stressOver(character)} on rolls` : 'no Luck'
  if (kind === 'unconscious') return 'until VIT returns'
  return kind === 'restrained' ? `${restrainedParts(character).join(', ')} until dressed`.trim() : 'until healed'
})

const change = ({ id }: Condition, to: Partial<Condition> | null) =>
  editState(character.id, name.value, ({ conditions }) => ({ conditions: changedIn(conditions, id, to) }))

function remove(own: Condition | null) {
  if (own && instances.value.length > 1) void change(own, null)
  else if (kind !== 'stressed') void send(removeCondition, { who: [character.id], kind })
}

const bloodDice = () =>
  ([8, 6, 4] as const).map((bloodDie) => ({
    label: `d${bloodDie}`,
    checked: bloodDie === character.state.bloodDie,
    run: () => editState(character.id, 'blood die', () => ({ bloodDie })),
  }))

const grappling = (one: StarsCharacter) => poolFor(checkOf(one, 'grapple'))
const captors = () =>
  tracker.rows
    .flatMap((id) => characters.get(id) ?? [])
    .filter((other) => other.id !== character.id && standing(other) === 'up')
    .map((other) => ({
      label: `From ${other.name} · ${exactPercent(chanceToWin(grappling(character), grappling(other)))}`,
      run: () => send(escape, { who: character.id, from: other.id }),
    }))
</script>

<template>
  <div v-for="own in instances.length ? instances : [null]" :key="own?.id ?? 0" class="line stars-line">
    <component :is="CONDITION_ICONS[kind]" />
    <span :data-explain="explainCondition(kind)">{{ marked(name, CONDITION_RULES[kind].exposes) }}</span>
    <AppMenu v-if="kind === 'bleeding'" label="Blood die" :items="bloodDice">
      <button class="push small quiet">
        {{ bleedings(character).length }} × blood die d{{ character.state.bloodDie }}
      </button>
    </AppMenu>
    <span v-else-if="!own" class="push small quiet clipped">{{ cause }}</span>
    <EditableValue
      v-else-if="kind === 'dying' || kind === 'asphyxiating'"
      class="push small quiet"
      :value="own.target"
      :label="`${name} target`"
      @number="change(own, { target: $event })"
    >
      target {{ own.target }}
    </EditableValue>
    <template v-else>
      <EditableValue
        v-if="kind === 'restrained'"
        class="small quiet clipped"
        dir="auto"
        :value="own.part"
        label="Restrained part"
        @text="change(own, { part: $event })"
      >
        {{ own.part || 'part?' }}
      </EditableValue>
      <AppMenu v-if="kind === 'pinned'" label="Escape" :items="captors"
        ><button class="link small">Escape…</button></AppMenu
      >
      <span v-if="own.retching" class="small tone-wound clipped" :data-explain="`For ${timeLeft(own.retching)}.`"
        >retching</span
      >
      <RoundsLeft
        :timer="own.timer"
        :name
        :otherwise="kind === 'fatigued' ? 'until rested' : undefined"
        @change="change(own, { timer: $event })"
      />
    </template>
    <button v-if="!isFixed" class="btn ghost icon compact" :aria-label="`Remove ${name}`" @click="remove(own)">
      <X />
    </button>
  </div>
</template>
