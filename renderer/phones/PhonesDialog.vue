<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { dropPhone, listNetworks, switchPhones, type Network } from '@shared/api/calls/phones'
import { ask, request } from '../campaign/client'
import AppDialog from '../ui/AppDialog.vue'
import PhoneRow from './PhoneRow.vue'
import { phonesStatus } from './phones'
import QrCode from './QrCode.vue'

const emit = defineEmits<{ close: [] }>()

const networks = ref<Network[]>()
async function lookForNetworks() {
  const reply = await request(listNetworks, {})
  if (reply.ok) networks.value = reply.value
}
useIntervalFn(lookForNetworks, 3_000, { immediateCallback: true })

const listening = computed(() => phonesStatus.value.listening)
const isOn = (address?: string) => networks.value?.some((network) => network.address === address)
const picked = ref<string>()
const address = computed({
  get: () => [picked.value, listening.value?.address].find(isOn) ?? networks.value?.[0]?.address,
  set: (value) => (picked.value = value),
})
const turnOn = () => address.value && ask(switchPhones, { address: address.value })
</script>

<template>
  <AppDialog title="Phones" :width="listening ? 760 : 520" @close="emit('close')">
    <div v-if="listening" class="phones-on">
      <figure>
        <QrCode :text="listening.url" />
        <figcaption>
          <span class="small quiet">Scan it, or type</span>
          <b>{{ listening.url }}</b>
        </figcaption>
      </figure>
      <div class="stack">
        <p v-if="networks && !isOn(listening.address)" class="alert" role="alert">
          This computer has left that network, so no phone can reach it.
        </p>
        <ul v-if="phonesStatus.phones.length" aria-label="Phones">
          <PhoneRow v-for="phone in phonesStatus.phones" :key="phone.id" :phone />
        </ul>
        <p v-else class="soft">
          Nobody has asked yet. Each player opens the address and picks a character, and you accept them here. A tablet
          or a television can ask to be the player display.
        </p>
        <details>
          <summary>If a phone cannot open the address</summary>
          <ul class="soft">
            <li>Put it on the same Wi-Fi as this computer, with any VPN off on both.</li>
            <li>Let Tourniquet, or Node, through this computer’s firewall. On Windows, mark the network as private.</li>
            <li>
              Guest, café and campus networks keep devices apart. Start a hotspot on a phone, join it from this computer
              and the other phones, and choose it here. It needs no internet.
            </li>
            <li>Type the address with <b>http://</b>, and not https://.</li>
          </ul>
        </details>
      </div>
    </div>
    <div v-else class="stack phones-off">
      <p>
        Each player gets their own character on their phone: wounds, cards, conditions and the sheet. They can end their
        turn and answer their rolls. There is nothing to install, and no internet is needed.
      </p>
      <p class="soft">
        Until you turn it off or quit, devices on this network can see the party’s names and ask to join. The traffic is
        not encrypted. Your secrets are never part of it.
      </p>
      <p v-if="networks?.length === 0" class="alert" role="alert">
        This computer is on no network. Join the table’s Wi-Fi, or a phone’s hotspot.
      </p>
    </div>

    <template #footer>
      <label v-if="networks && networks.length > 1" class="line">
        <span class="quiet">Network</span>
        <select v-model="address" class="input">
          <option v-for="network in networks" :key="network.address" :value="network.address">
            {{ network.name }} ({{ network.address }})
          </option>
        </select>
      </label>
      <span v-else-if="networks?.[0]" class="quiet">{{ networks[0].name }} ({{ networks[0].address }})</span>
      <template v-if="listening">
        <button
          v-if="address && address !== listening.address"
          class="btn primary"
          data-explain="The address changes, so every phone has to ask again."
          @click="turnOn"
        >
          Move there
        </button>
        <button class="btn ghost push" :disabled="!phonesStatus.phones.length" @click="ask(dropPhone, { id: null })">
          Drop all
        </button>
        <button class="btn" @click="ask(switchPhones, { address: null })">Turn off</button>
      </template>
      <button v-else class="btn primary push" autofocus :disabled="networks?.length === 0" @click="turnOn">
        Turn on for this session
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.phones-on {
  display: grid;
  grid-template-columns: minmax(0, 248px) minmax(0, 1fr);
  gap: var(--sp-6);
  figcaption {
    display: grid;
    margin-top: var(--sp-2);
    text-align: center;
    b {
      font-size: var(--fs-name);
      user-select: all;
    }
  }
  summary {
    cursor: pointer;
    color: var(--text-2);
  }
  details li {
    margin: 6px 0 0 var(--sp-4);
    list-style: disc;
  }
}
.phones-off {
  font-size: var(--fs-md);
}
</style>
