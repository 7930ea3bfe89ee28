<script setup lang="ts">
import { Printer, Swords } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { deletePrepared, duplicatePrepared, editPrepared, startPrepared } from '@shared/api/commands/prepared'
import { parseOrRefuse } from '@shared/engine/records/fields'
import { preparedSchema, UNTITLED, type PreparedEncounter } from '@shared/engine/records/prepared-encounter'
import { runAction, useActions, type Action } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { useCampaign } from '../../campaign/store'
import { send, trySend } from '../../campaign/writes'
import { useFileDialogs, usePrintable } from '../../files/file-dialogs'
import FightForecast from '../../fight-forecast/FightForecast.vue'
import AppMenu from '../../ui/AppMenu.vue'
import { useAutosave } from '../autosave'
import { keepUnfinishedFields } from '../fields/reading'
import TypedField from '../fields/TypedField.vue'
import LineUp from '../line-up/LineUp.vue'
import StartedBy from '../line-up/StartedBy.vue'
import UnsavedAlert from '../UnsavedAlert.vue'

const { stored, settled } = defineProps<{ stored: PreparedEncounter; settled: () => Promise<void> }>()
const { id } = stored
const { records } = useCampaign()

const subject = `prepared ${id}`
keepUnfinishedFields(subject)

const overlaid = <T,>(earlier: T, later: Partial<PreparedEncounter>) => ({ ...earlier, ...later })
const { unsaved, problem, note, save, discard } = useAutosave<Partial<PreparedEncounter>>(
  subject,
  overlaid,
  async (change, _what, intent) => {
    const reply = await trySend(editPrepared, { id, change }, {}, intent)
    await settled()
    return reply
  },
)
const fight = computed(() => unsaved.value.reduce<PreparedEncounter>(overlaid, stored))

const players = computed(() => [...records.characters.values()].flatMap(({ id, side }) => (side === 'party' ? id : [])))

const reader = (field: 'name' | 'notes') => (typed: string) =>
  note({ [field]: parseOrRefuse<string>(preparedSchema.shape[field], typed) }, field)

/** A line that comes or goes is saved at once. Typing in one waits for a pause. */
function regroup(groups: PreparedEncounter['groups']) {
  const cameOrWent = groups.length !== fight.value.groups.length
  note({ groups }, 'groups')
  if (cameOrWent) void save()
}

async function start() {
  if ((await save()) && (await send(startPrepared, { id }))) runAction('go.encounter')
}

const files = useFileDialogs()
usePrintable(() => {
  // What is printed is what is saved.
  void save()
  return { kind: 'fight', id }
})

const actions = (): Action[] => [
  {
    id: 'prepared.duplicate',
    label: 'Duplicate',
    group: 'Fights',
    keys: keysOf('prepared.duplicate'),
    run: () => afterSaving(duplicatePrepared),
  },
  {
    id: 'prepared.delete',
    label: 'Delete',
    group: 'Fights',
    keys: keysOf('prepared.delete'),
    run: () => afterSaving(deletePrepared),
  },
]
const afterSaving = async (command: typeof deletePrepared) => (await save()) && send(command, { id })
useActions(actions)

const head = useTemplateRef('head')
const lineUp = useTemplateRef('lineUp')
/** After its name, a fight wants its creatures. */
function toLineUp(event: KeyboardEvent) {
  event.preventDefault()
  lineUp.value?.focus()
}
onMounted(() => {
  // One that has just been made is waiting for its name.
  const name = head.value?.querySelector('input')
  if (stored.name === UNTITLED && !document.activeElement?.matches('.pick-list')) name?.select()
})
</script>

<template>
  <div class="prepared-form">
    <UnsavedAlert :problem @retry="save" @discard="discard" />
    <div ref="head" class="stack">
      <div class="form-head">
        <TypedField
          label="Name of the fight"
          look="name-field"
          all-or-nothing
          :text="fight.name"
          :read="reader('name')"
          @keydown.enter.exact="toLineUp"
        />
        <StartedBy
          :model-value="fight.startedBy"
          @update:model-value="typeof $event === 'number' || note({ startedBy: $event }, 'start')"
        />
        <div class="line">
          <button
            class="btn"
            :disabled="Boolean(records.encounter)"
            :data-explain="records.encounter ? `“${records.encounter.name}” is still running.` : undefined"
            @click="start"
          >
            <Swords />Start it now
          </button>
          <button
            class="btn icon"
            aria-label="Print this fight"
            data-explain="Print its stat blocks, notes and forecast"
            @click="files.openPrinting()"
          >
            <Printer />
          </button>
          <AppMenu :label="`More for ${fight.name}`" :items="actions" />
        </div>
      </div>
      <TypedField label="Notes" lines="prose" :text="fight.notes" :read="reader('notes')" />
    </div>
    <LineUp
      ref="lineUp"
      :model-value="fight.groups"
      heading="In this fight"
      can-wait
      can-submit
      :taken="players"
      @update:model-value="regroup"
    >
      <template #empty
        >Nobody yet. Type a name and press Enter, or click one in the list. The party comes by itself.</template
      >
      <template #forecast>
        <FightForecast :groups="fight.groups" :initiators="fight.startedBy" @update:groups="regroup" />
      </template>
    </LineUp>
  </div>
</template>

<style scoped>
.prepared-form {
  display: flex;
  flex-direction: column;
  gap: var(--sp-4);
  min-height: 100%;
  > .line-up {
    flex: 1 0 340px;
    height: auto;
    contain: size;
  }
}
/* The two lists have no room side by side. */
@media (max-width: 959px) {
  .prepared-form > .line-up {
    flex-basis: 680px;
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    & :deep(.line-up-side) {
      padding-left: 2px;
      border-left: 0;
    }
  }
}
</style>
