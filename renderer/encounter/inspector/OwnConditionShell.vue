<script setup lang="ts">
import { ref, useId } from 'vue'
import { addEffect } from '@shared/api/commands/actions'
import { saveInLibrary } from '@shared/api/commands/library'
import type { TimedEffect, Timing } from '@shared/engine/actions/schema'
import type { Id } from '@shared/engine/records'
import { useSubmit } from '../../campaign/submit'
import { trySend } from '../../campaign/writes'
import TimingField from '../../library/fields/TimingField.vue'
import KeepTick from '../../library/KeepTick.vue'
import { useUnsentForm } from '../../library/unsent-form'
import AppDialog from '../../ui/AppDialog.vue'

/**
 * The dialog for a condition of the GM's own: its name, the game's fields in the slot, and what it does as time passes.
 * With nobody in `who`, it is for the library alone.
 */
const { who, saved, fields } = defineProps<{
  who: Id[]
  /** The library's effect that is being changed. */
  saved?: TimedEffect & { seen?: boolean }
  /** A name to show in the empty field. */
  example: string
  /** The game's part of the effect. */
  fields: object
}>()
const emit = defineEmits<{ close: []; timed: [] }>()

const id = useId()
const untimed: Timing = { steps: [] }
const start = { title: saved?.title ?? '', seen: saved?.seen ?? false, timing: saved?.timing ?? untimed }
const { form, forget } = useUnsentForm(`effect ${saved?.title ?? ''}`, start)
const keep = ref(true)
const { problem, submit } = useSubmit(() => emit('close'), { forget })
if (!saved && (form.timing.every ?? form.timing.minutesLeft)) emit('timed')

/** Without what is left in the parts that the GM has turned off. */
function timingOf({ minutesLeft, atTheEnd, ...recurring }: Timing): Timing | undefined {
  if (recurring.every !== undefined) return { ...recurring, minutesLeft, atTheEnd }
  return minutesLeft !== undefined || atTheEnd ? { steps: [], minutesLeft, atTheEnd } : undefined
}

function send() {
  const effect = { ...saved, ...fields, ...form, timing: timingOf(form.timing) }
  return who.length
    ? trySend(addEffect, { who, effect, keep: keep.value })
    : trySend(saveInLibrary, { entry: { kind: 'effect', value: effect }, replaces: saved?.title })
}
</script>

<template>
  <AppDialog
    :title="saved?.title ?? (who.length ? 'A condition of your own' : 'An effect of your own')"
    :width="620"
    @close="emit('close')"
  >
    <form :id class="stack" @submit.prevent="submit(send)">
      <label class="field">
        <span>Name</span>
        <input v-model="form.title" class="input" :placeholder="example" dir="auto" autofocus />
      </label>
      <slot />
      <TimingField v-model="form.timing" @timed="emit('timed')" />
      <label class="tick" data-explain="Otherwise it stays off the player display and the printed sheet.">
        <input v-model="form.seen" type="checkbox" />The players know of it
      </label>
    </form>
    <template #footer>
      <KeepTick v-if="who.length" v-model="keep" :entry="{ kind: 'effect', name: form.title }" />
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form="id">{{ who.length ? 'Add condition' : 'Save effect' }}</button>
    </template>
  </AppDialog>
</template>
