<script setup lang="ts">
import { computed, reactive, ref, useId } from 'vue'
import type { Id } from '@shared/engine/records'
import { collide } from '@shared/rules/lucky-stars/bodies/body-commands'
import { collisionTerms, isAsLarge, SPEEDS } from '@shared/rules/lucky-stars/bodies/collisions'
import { isDown, whyHelpless } from '@shared/rules/lucky-stars/conditions/standing'
import { chanceToPass, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { checkOf } from '@shared/rules/lucky-stars/dice/pool'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { speed } from '@shared/rules/lucky-stars/sheet/scores'
import { send } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { useStars } from '../records'

const { vehicle } = defineProps<{ vehicle: StarsCharacter }>()
const emit = defineEmits<{ close: [] }>()
const records = useStars()

type Where = 'aboard' | 'struck' | null
const PLACES = [
  [null, 'Clear'],
  ['aboard', 'Aboard'],
  ['struck', 'In its way'],
] as const
const BANDS = SPEEDS.map(({ upTo }, i) => {
  const over = SPEEDS[i - 1]?.upTo ?? 0
  return SPEEDS[i + 1] ? ([upTo, `Up to ${upTo}`] as const) : ([over + 1, `Over ${over}`] as const)
})

const form = useId()
const feet = ref<number>((BANDS.find(([upTo]) => speed(vehicle) <= upTo) ?? BANDS.at(-1))?.[0] ?? 1)
const spacesToClear = ref(1)
const places = reactive(new Map<Id, Where>())
/** Until the GM says, it hits a wall if nobody is in its way. */
const wall = ref<boolean | null>(null)

const present = computed(() =>
  [...records.characters.values()].filter(
    (one) => one.id !== vehicle.id && !isDown(one) && (records.encounter?.order.includes(one.id) ?? true),
  ),
)
const those = (where: Where) => present.value.filter(({ id }) => places.get(id) === where)
const solid = computed({ get: () => wall.value ?? !those('struck').length, set: (to) => (wall.value = to) })
const terms = computed(() => collisionTerms(vehicle, { feet: feet.value, spacesToClear: spacesToClear.value }))
const couldSuffer = computed(() => solid.value || those('struck').some((other) => isAsLarge(other, vehicle)))

function prospect(one: StarsCharacter): string {
  const where = places.get(one.id)
  if (!where) return ''
  if (where === 'aboard' && !couldSuffer.value) return 'Unhurt'
  if (whyHelpless(one)) return 'Takes it all'
  const [trait, target, result] =
    where === 'aboard'
      ? (['fort', terms.value.brace, 'halve it'] as const)
      : (['agi', terms.value.dodge, 'dodge'] as const)
  return `${trait.toUpperCase()} against ${target}: ${exactPercent(chanceToPass(checkOf(one, trait, target)))} to ${result}`
}

function crash() {
  const ids = (where: Where) => those(where).map(({ id }) => id)
  const who = { vehicle: vehicle.id, occupants: ids('aboard'), struck: ids('struck') }
  void send(collide, { ...who, feet: feet.value, spacesToClear: spacesToClear.value, solid: solid.value })
  emit('close')
}
</script>

<template>
  <AppDialog :title="`${vehicle.name} collides`" :width="660" sticky @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="crash">
      <div class="line collision-terms">
        <div class="field">
          <span>Feet a round</span>
          <ChoiceSwitch v-model="feet" :choices="BANDS" aria-label="Feet a round" />
        </div>
        <div v-if="those('struck').length" class="field">
          <span>Spaces to get clear</span>
          <NumberStepper v-model="spacesToClear" label="spaces to get clear" :most="20" />
        </div>
      </div>
      <label class="tick"
        ><input v-model="solid" type="checkbox" />It hits a wall, or something else as large as itself</label
      >
      <ul class="collision-people">
        <li v-for="one in present" :key="one.id" class="line">
          <bdi class="serif clipped">{{ one.name }}</bdi>
          <span class="push small soft">{{ prospect(one) }}</span>
          <ChoiceSwitch
            :model-value="places.get(one.id) ?? null"
            :choices="PLACES"
            :aria-label="one.name"
            @update:model-value="places.set(one.id, $event)"
          />
        </li>
      </ul>
    </form>
    <template #footer>
      <p class="soft">
        <b class="tone-wound">{{ terms.words }}</b> physical.
        {{
          solid
            ? 'The vehicle takes it too.'
            : couldSuffer
              ? 'The vehicle may take it too.'
              : 'The vehicle is unharmed.'
        }}
      </p>
      <button class="btn primary push" :form :disabled="!solid && !those('struck').length" autofocus>Collide</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.collision-terms {
  flex-wrap: wrap;
  align-items: start;
  gap: var(--sp-4);
  > .field {
    justify-items: start;
  }
}
.collision-people {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--sp-1);
}
</style>
