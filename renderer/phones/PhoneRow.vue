<script setup lang="ts">
import { acceptPhone, dropPhone, type Phone } from '@shared/api/calls/phones'
import { ask } from '../campaign/client'

defineProps<{ phone: Phone }>()
</script>

<template>
  <li class="line phone-row">
    <div>
      <p class="line">
        <bdi class="serif clipped">{{ phone.wanted }}</bdi>
        <span v-if="!phone.accepted" class="chip">{{ phone.code }}</span>
      </p>
      <p class="small quiet clipped">
        <template v-if="phone.player"
          ><bdi>{{ phone.player }}</bdi> ·
        </template>
        <template v-if="phone.accepted">{{ phone.connected ? 'Connected' : 'Asleep or away' }}</template>
        <template v-else>{{ phone.replaces ? 'Would replace their phone' : 'Asks to join' }}</template>
        · {{ phone.address }}
      </p>
    </div>
    <button class="btn ghost" @click="ask(dropPhone, { id: phone.id })">
      {{ phone.accepted ? 'Drop' : 'Decline' }}
    </button>
    <button v-if="!phone.accepted" class="btn primary" @click="ask(acceptPhone, { id: phone.id })">Accept</button>
  </li>
</template>

<style scoped>
.phone-row {
  flex-wrap: wrap;
  justify-content: end;
  padding-block: var(--sp-2);
  & + & {
    border-top: 1px solid var(--line);
  }
  > div {
    flex: 1 1 200px;
    min-width: 0;
  }
  .serif {
    font-size: var(--fs-name);
  }
}
</style>
