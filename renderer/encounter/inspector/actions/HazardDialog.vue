<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { befall } from '@shared/api/commands/actions'
import type { Hazard } from '@shared/engine/actions/rules'
import { hazardWords } from '@shared/engine/actions/words'
import { namesOf } from '@shared/engine/characters'
import type { Id } from '@shared/engine/records'
import { firstProblem, whole } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign, worldOf } from '../../../campaign/store'
import { useSubmit } from '../../../campaign/submit'
import { trySend } from '../../../campaign/writes'
import AppDialog from '../../../ui/AppDialog.vue'
import WholeInput from '../../../ui/WholeInput.vue'

/** Asks for the number that a hazard takes, such as the height of a fall. */
const { hazard, who } = defineProps<{ hazard: Hazard; who: Id[] }>()
const emit = defineEmits<{ close: [] }>()
const { rules } = useCampaign()

const id = useId()
const names = namesOf(worldOf(rules), who)
const { unit = '', usual } = hazard.number ?? {}
const typed = ref(usual)
const size = computed(() => whole(`The number of ${unit}`, 1, LIMITS.score).safeParse(typed.value))
const { problem, submit } = useSubmit(() => emit('close'))

function send() {
  const { data, error } = size.value
  if (error) problem.value = firstProblem(error)
  else void submit(() => trySend(befall, { who, name: hazard.name, steps: hazard.steps(data) }))
}

const selectAll = ({ target }: FocusEvent) => target instanceof HTMLInputElement && target.select()
</script>

<template>
  <AppDialog :title="`${hazard.name}: ${names}`" :width="420" @close="emit('close')">
    <form :id class="stack" @submit.prevent="send">
      <label class="field"
        ><span>{{ capitalised(unit) }}</span
        ><WholeInput v-model="typed" autofocus @focus="selectAll"
      /></label>
      <p v-if="size.success" class="soft">{{ hazardWords(rules.actions, hazard, size.data) }}</p>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form="id">Apply</button>
    </template>
  </AppDialog>
</template>
