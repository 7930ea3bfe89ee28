<script setup lang="ts">
import { isMechanical, limbName } from '@shared/engine/bodies'
import { isSpared, woundTypeName } from '@shared/rules/lucky-stars/bodies/machines'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { healWound } from '@shared/rules/lucky-stars/healing/healing-commands'
import { HELD_CONDITIONS, WOUND_TYPES } from '@shared/rules/lucky-stars/names'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { daysLeft, remade, WOUND_RULES, woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import { runAction, type MenuEntry } from '../../actions/actions'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { changedIn } from '../../campaign/state-edits'
import { editState } from '../records'
import { woundProgress } from '../combat/explanations'
import WoundMark from '../combat/WoundMark.vue'

const { character } = defineProps<{ character: StarsCharacter }>()

const change = ({ id, type }: Wound, to: Partial<Wound> | null) =>
  editState(character.id, type, ({ wounds }) => ({ wounds: changedIn(wounds, id, to) }))

const remake = (wound: Wound, to: Parameters<typeof remade>[1]) => change(wound, remade(wound, to))

const kinds = (wound: Wound): MenuEntry[] => [
  {
    label: 'Major',
    checked: wound.severity === 'major',
    run: () => remake(wound, { severity: wound.severity === 'major' ? 'minor' : 'major' }),
  },
  ...(wound.limb
    ? [
        {
          label: `In the ${limbName(wound.limb === 'arm' ? 'leg' : 'arm', wound.body)}`,
          run: () => remake(wound, { limb: wound.limb === 'arm' ? 'leg' : 'arm' }),
        },
      ]
    : []),
  ...WOUND_TYPES.map((type) => ({
    label: capitalised(woundTypeName({ type, body: wound.body })),
    section: 'types',
    checked: type === wound.type,
    run: () => remake(wound, { type, limb: WOUND_RULES[type].ofLimb ? wound.limb : null }),
  })),
]

const ofTheLiving = (wound: Wound): MenuEntry[] => [
  { label: 'Hold 1 more Stress', run: () => change(wound, { stressUntilHealed: wound.stressUntilHealed + 1 }) },
  {
    label: 'Hold no Stress',
    disabled: !wound.stressUntilDressed && !wound.stressUntilHealed,
    run: () => change(wound, { stressUntilDressed: 0, stressUntilHealed: 0 }),
  },
  {
    label: 'Dressed',
    explain: 'On your word, with nothing rolled.',
    checked: wound.dressed,
    run: () => change(wound, { dressed: !wound.dressed }),
  },
]

const choices = (wound: Wound): MenuEntry[] => [
  ...HELD_CONDITIONS.filter((kind) => !isSpared(wound.body, kind)).map((kind) => {
    const checked = wound.conditions.includes(kind)
    const conditions = checked ? wound.conditions.filter((other) => other !== kind) : [...wound.conditions, kind]
    return { label: conditionName(kind), section: 'conditions', checked, run: () => change(wound, { conditions }) }
  }),
  ...(isMechanical(wound.body) ? [] : ofTheLiving(wound)),
  {
    label: isMechanical(wound.body) ? 'Repair it now' : 'Heal it now',
    section: 'ending',
    explain: 'It stays as a scar.',
    run: () => send(healWound, { who: character.id, wound: wound.id }),
  },
  { label: 'Remove', section: 'ending', run: () => change(wound, null) },
]
</script>

<template>
  <section class="panel">
    <h3 class="label">
      Wounds<i v-if="!character.state.wounds.length">{{ character.minion ? 'A minion takes none' : 'None' }}</i
      ><button v-if="!character.minion" class="link push" aria-label="Add a wound" @click="runAction('wound.add')">
        Add
      </button>
    </h3>
    <div v-for="wound in character.state.wounds" :key="wound.id" class="wound-entry">
      <WoundMark :wound />
      <AppMenu label="Kind" :items="() => kinds(wound)"
        ><button class="clipped">{{ woundName(wound) }}</button></AppMenu
      >
      <AppMenu :label="`Change the ${woundTypeName(wound)}`" :items="() => choices(wound)" />
      <div class="line small quiet">
        <EditableValue
          class="clipped"
          dir="auto"
          :value="wound.subject"
          label="Wound’s name"
          @text="change(wound, { subject: $event })"
        >
          {{ wound.subject || 'Where, or how?' }}
        </EditableValue>
        <EditableValue
          v-if="wound.dressed"
          class="push tone-heal"
          :value="daysLeft(wound) ?? 1"
          label="Days to heal"
          :least="1"
          :most="LIMITS.days - wound.daysHealed"
          @number="change(wound, { healDays: wound.daysHealed + $event })"
        >
          {{ woundProgress(wound, character.state) }}
        </EditableValue>
        <span v-else class="push">{{ woundProgress(wound, character.state) }}</span>
      </div>
    </div>
  </section>
</template>

<style scoped>
.wound-entry {
  display: grid;
  grid-template-columns: 34px minmax(0, 1fr) 20px;
  align-items: center;
  column-gap: 9px;
  > .seg {
    grid-row: span 2;
    height: 34px;
  }
  &:deep(button) {
    min-height: 24px;
  }
  > .line {
    grid-column: 2 / -1;
    min-height: 24px;
    > .push {
      flex: none;
    }
  }
}
</style>
