<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { lineUpWords, type PreparedEncounter } from '@shared/engine/records/prepared-encounter'
import RowWords from '../RowWords.vue'
import PickList from '../screen/PickList.vue'
import { useSelection } from '../screen/selection'
import PreparedForm from './PreparedForm.vue'

/** `settled` resolves once `fights` reflects the latest write. */
const { fights } = defineProps<{ fights: PreparedEncounter[]; settled: () => Promise<void> }>()
defineEmits<{ make: [] }>()

const all = () => fights
const { picked, selected } = useSelection(all, all)
</script>

<template>
  <div class="shelf">
    <div v-if="!fights.length" class="empty-state">
      <h2 class="serif">No fights prepared</h2>
      <p>Choose the enemies, hold some back as reinforcements, and write your notes. It then starts in one click.</p>
      <button class="btn primary" @click="$emit('make')"><Plus />Prepare a fight</button>
    </div>
    <template v-else>
      <div class="shelf-list">
        <PickList v-slot="{ item }" v-model="picked" label="Prepared fights" :items="fights">
          <RowWords :name="item.name" :note="lineUpWords(item)" />
        </PickList>
      </div>
      <section class="shelf-detail" aria-label="Prepared fight">
        <PreparedForm v-if="selected[0]" :key="selected[0].id" :stored="selected[0]" :settled />
      </section>
    </template>
  </div>
</template>
