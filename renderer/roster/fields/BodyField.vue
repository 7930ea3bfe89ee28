<script setup lang="ts">
import { Bot, Car, PawPrint, User } from '@lucide/vue'
import { BODIES, type Body } from '@shared/engine/bodies'
import { capitalised } from '@shared/engine/text/phrase'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'

const body = defineModel<Body>({ required: true })

const LOOKS = {
  person: { icon: User, explain: 'The rules as they are written.' },
  beast: { icon: PawPrint, explain: 'The same rules, with a beast’s wounds and drawings.' },
  machine: { icon: Bot, explain: 'It does not panic, and is repaired instead of healed.' },
  vehicle: { icon: Car, explain: 'It does not panic, is repaired instead of healed, and treats nobody.' },
}
const CHOICES = BODIES.map((id) => [id, capitalised(id), LOOKS[id].explain] as const)
</script>

<template>
  <ChoiceSwitch v-slot="{ value, label }" v-model="body" class="body-field" :choices="CHOICES" aria-label="Body">
    <component :is="LOOKS[value].icon" />{{ label }}
  </ChoiceSwitch>
</template>

<style scoped>
.switch.body-field {
  height: auto;
  flex-wrap: wrap;
}
.body-field > :deep(button) {
  flex: 1;
  justify-content: center;
  height: calc(var(--control-h) - 6px);
}
</style>
