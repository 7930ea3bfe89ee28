<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { changeSettings } from '@shared/api/commands/campaign'
import { typedWhole } from '@shared/engine/text/typed-text'
import { useCampaign } from '../campaign/store'
import { send, trySend } from '../campaign/writes'
import SettingRow from './SettingRow.vue'
import TypedSetting from './TypedSetting.vue'

const store = useCampaign()
const { settings: schema } = store.rules

const settings = computed(() =>
  Object.entries(store.campaign.settings).map(([key, value]: [string, unknown]) => {
    const { title = key, description } =
      (schema instanceof z.ZodObject && z.globalRegistry.get(schema.shape[key])) || {}
    return { key, value, title, description }
  }),
)

/** The setting's own schema refuses what is no number, in its own words. */
const saveNumber = (key: string) => (typed: string, intent: string) =>
  trySend(changeSettings, { settings: { [key]: typedWhole(typed) } }, {}, intent)
</script>

<template>
  <SettingRow v-for="{ key, value, title, description } in settings" :key v-slot="{ labels }" :title :description>
    <input
      v-if="typeof value === 'boolean'"
      v-bind="labels"
      type="checkbox"
      :checked="value"
      @change="send(changeSettings, { settings: { [key]: !value } })"
    />
    <TypedSetting v-else-if="typeof value === 'number'" v-bind="labels" :setting="key" :value :save="saveNumber(key)" />
  </SettingRow>
  <p v-if="!settings.length" class="quiet">This game has no house rules to set.</p>
</template>
