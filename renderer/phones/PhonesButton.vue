<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useActions } from '../actions/actions'
import { lazyDialog } from '../actions/lazy-dialog'
import PhoneRow from './PhoneRow.vue'
import { askHowPhonesStand, phonesStatus } from './phones'

const PhonesDialog = lazyDialog(() => import('./PhonesDialog.vue'))
const open = ref(false)
onMounted(askHowPhonesStand)

const asking = computed(() => phonesStatus.value.phones.find(({ accepted }) => !accepted))
const connected = computed(() => phonesStatus.value.phones.filter((one) => one.accepted && one.connected).length)

useActions(() => [{ id: 'players.phones', label: 'Phones…', group: 'Players', run: () => (open.value = true) }])
</script>

<template>
  <button class="rail-stop phones-stop" @click="open = true">
    <span>
      <Smartphone />
      <b v-if="phonesStatus.listening">{{ connected }}<i class="unseen"> connected</i></b>
    </span>
    Phones
  </button>
  <PhonesDialog v-if="open" @close="open = false" />
  <!-- One at a time, and it takes no focus, so that nobody on the network can get in the way of a fight. -->
  <ul v-else-if="asking" class="floating phone-asking" aria-label="A phone asks to join" aria-live="polite">
    <PhoneRow :key="asking.id" :phone="asking" />
  </ul>
</template>

<style scoped>
.phones-stop > span {
  position: relative;
  b {
    position: absolute;
    top: -2px;
    right: -2px;
    min-width: 17px;
    border-radius: var(--r-pill);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 12px;
    line-height: 17px;
    text-align: center;
  }
}
.floating.phone-asking {
  position: fixed;
  z-index: 19;
  right: var(--sp-2);
  bottom: var(--sp-2);
  width: calc(var(--side-w) - 2 * var(--sp-2));
  padding-inline: 14px var(--sp-3);
}
</style>
