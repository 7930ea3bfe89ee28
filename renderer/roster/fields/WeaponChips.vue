<script setup lang="ts" generic="Weapon extends { name: string }">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'

/** How a weapon line was read. A click on a weapon opens the game's `form` for it. */
const { weapons } = defineProps<{ weapons: Weapon[] }>()
const emit = defineEmits<{ change: [Weapon[]] }>()
defineSlots<{
  default(props: { weapon: Weapon }): unknown
  /** Shown while there is no weapon. */
  none?(): unknown
  form(props: { start?: Weapon; onSave(weapon: Weapon): void; onRemove(): void; onClose(): void }): unknown
}>()

/** The place of the weapon whose form is open. One past the end is a new weapon. */
const open = ref<number | null>(null)
const close = () => void (open.value = null)

function put(...weapon: Weapon[]) {
  if (open.value !== null) emit('change', weapons.toSpliced(open.value, 1, ...weapon))
  close()
}
</script>

<template>
  <div class="read-back weapon-chips">
    <ul v-if="weapons.length" class="read-back" aria-label="How that was read">
      <li v-for="(weapon, i) in weapons" :key="i">
        <button type="button" class="chip" data-explain="Change it in a form." @click="open = i">
          <bdi class="clipped">{{ weapon.name }}</bdi>
          <slot :weapon />
        </button>
      </li>
    </ul>
    <slot v-else name="none" />
    <button type="button" class="chip" @click="open = weapons.length"><Plus />Add with a form</button>
  </div>
  <slot
    v-if="open !== null"
    name="form"
    v-bind="{ start: weapons[open], onSave: put, onRemove: () => put(), onClose: close }"
  />
</template>

<style scoped>
.weapon-chips {
  ul,
  li {
    min-width: 0;
    max-width: 100%;
  }
  .chip {
    min-height: 24px;
    max-width: 100%;
    &:hover {
      color: var(--text);
    }
    bdi {
      flex: none;
      max-width: 14em;
    }
  }
}
</style>
