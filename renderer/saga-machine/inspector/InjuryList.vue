<script setup lang="ts">
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { INJURY_KINDS, INJURY_NAMES, newInjury, type Injury } from '@shared/rules/saga-machine/sheet/state'
import type { MenuEntry } from '../../actions/actions'
import { changedIn } from '../../campaign/state-edits'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { editState } from '../records'
import InjurySegment from '../combat/InjurySegment.vue'
import { useShortList } from './short-list'

const { character } = defineProps<{ character: SagaCharacter }>()

/** Past this many, the earliest wait behind a count, so that the impairments stay in reach. */
const MOST_SHOWN = 8
const { shown, waiting, showAll } = useShortList(
  () => character.id,
  () => character.state.injuries,
  MOST_SHOWN,
  'last',
)

const change = ({ id }: Injury, to: Partial<Injury>) =>
  editState(character.id, 'injury', ({ injuries }) => ({
    injuries: changedIn(injuries, id, to),
  }))

const additions = (): MenuEntry[] =>
  INJURY_KINDS.map((kind) => ({
    label: INJURY_NAMES[kind],
    explain: 'Written down as it is: no Dying, card or test follows.',
    run: () =>
      editState(character.id, 'injuries', ({ injuries }) => ({
        injuries: [...injuries, newInjury({ id: 0, kind, value: 1, minute: null })],
      })),
  }))

const choices = (injury: Injury): MenuEntry[] => [
  ...INJURY_KINDS.map((kind) => ({
    label: INJURY_NAMES[kind],
    section: 'kinds',
    checked: kind === injury.kind,
    run: () => change(injury, { kind }),
  })),
  {
    label: 'Ongoing',
    explain: 'Not Until It’s Over: nothing heals it while its cause goes on.',
    checked: injury.ongoing,
    run: () => change(injury, { ongoing: !injury.ongoing }),
  },
  {
    label: injury.kind === 'fatigue' ? 'Has had a breather' : 'Has had first aid',
    checked: injury.treated,
    run: () => change(injury, { treated: !injury.treated }),
  },
  { label: 'Remove', section: 'ending', run: () => change(injury, { value: 0 }) },
]

const unnamed = ({ type }: Injury) => (type ? capitalised(DAMAGE_NAMES[type]) : 'Unnamed')
</script>

<template>
  <section class="panel">
    <h3 class="label">
      Injuries<i v-if="!shown.length">Unhurt</i
      ><AppMenu label="Add an injury" :items="additions"
        ><button class="link push" aria-label="Add an injury">Add</button></AppMenu
      >
    </h3>
    <button v-if="waiting" class="link small earlier" @click="showAll">Show {{ waiting }} earlier</button>
    <div v-for="injury in shown" :key="injury.id" v-memo="[JSON.stringify(injury)]" class="line injury-line">
      <EditableValue
        :value="injury.value"
        :label="INJURY_NAMES[injury.kind]"
        :most="LIMITS.damage"
        @number="change(injury, { value: $event })"
      >
        <InjurySegment :injury />
      </EditableValue>
      <EditableValue
        class="clipped"
        dir="auto"
        :value="injury.subject"
        label="Injury’s name"
        @text="change(injury, { subject: $event })"
      >
        <span :class="{ quiet: !injury.subject }">{{ injury.subject || unnamed(injury) }}</span>
      </EditableValue>
      <AppMenu label="Change" :items="() => choices(injury)">
        <button class="push small quiet injury-kind">
          {{ injury.ongoing ? 'Ongoing ' : '' }}{{ INJURY_NAMES[injury.kind] }}
        </button>
      </AppMenu>
    </div>
  </section>
</template>

<style scoped>
.earlier {
  min-height: 24px;
}
.injury-line {
  height: 26px;
  gap: 9px;
  > button {
    min-height: 24px;
  }
  > .editable:first-child {
    display: flex;
    align-items: center;
  }
  .seg {
    min-width: 36px;
    height: 20px;
  }
}
.injury-kind {
  flex: none;
  &:hover {
    color: var(--text);
  }
}
</style>
