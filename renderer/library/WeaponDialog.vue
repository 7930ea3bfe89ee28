<script setup lang="ts">
import { computed, useId } from 'vue'
import { saveInLibrary } from '@shared/api/commands/library'
import { orRefusal, Refusal, refuse } from '@shared/engine/refusal'
import { useCampaign } from '../campaign/store'
import { useSubmit } from '../campaign/submit'
import { useUnsent } from '../campaign/unsent'
import { trySend } from '../campaign/writes'
import AppDialog from '../ui/AppDialog.vue'

/** One of the library's weapons, typed as on a sheet. */
const { saved } = defineProps<{ saved?: { name: string } }>()
const emit = defineEmits<{ close: [] }>()
const { actions } = useCampaign().rules

const id = useId()
const unsent = useUnsent(`library weapon ${saved?.name ?? ''}`, saved ? actions.weaponsAsTyped([saved]) : '')
const { typed } = unsent
const { problem, submit } = useSubmit(() => emit('close'), unsent)

const weapon = computed(() =>
  orRefusal(() => {
    const [first, ...more] = actions.readWeapons(typed.value)
    return first && !more.length ? first : refuse('Type one weapon: its name, and then its damage.')
  }),
)

function send() {
  const value = weapon.value
  if (value instanceof Refusal) problem.value = value.message
  else void submit(() => trySend(saveInLibrary, { entry: { kind: 'weapon', value }, replaces: saved?.name }))
}
</script>

<template>
  <AppDialog :title="saved?.name ?? 'A weapon of your own'" @close="emit('close')">
    <form :id class="stack" @submit.prevent="send">
      <label class="field">
        <span>Weapon, as it is typed on a sheet</span>
        <input v-model="typed" class="input" dir="auto" autofocus @input="problem = ''" />
      </label>
      <p v-if="!(weapon instanceof Refusal)" class="soft">
        Read as: <bdi>{{ actions.weaponsAsTyped([weapon]) }}</bdi>
      </p>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form="id">Save weapon</button>
    </template>
  </AppDialog>
</template>
