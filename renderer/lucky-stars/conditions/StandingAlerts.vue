<script setup lang="ts">
import { Skull, TriangleAlert, Wind } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/engine/text/phrase'
import { reopeningWarning } from '@shared/rules/lucky-stars/combat/ap'
import { calledFor } from '@shared/rules/lucky-stars/conditions/afflictions'
import { addCondition } from '@shared/rules/lucky-stars/conditions/condition-commands'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { dyingCheck } from '@shared/rules/lucky-stars/conditions/conditions'
import { conditionOf, standing } from '@shared/rules/lucky-stars/conditions/standing'
import { chanceToPass, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { lifeCheck } from '@shared/rules/lucky-stars/dice/pool'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { STRAIN_AP } from '@shared/rules/lucky-stars/wounds/wound-types'
import { runAction } from '../../actions/actions'
import { send } from '../../campaign/writes'
import { dressingOf } from '../records'
import { holdingOn } from '../combat/explanations'
import DressingProgress from '../wounds/DressingProgress.vue'

const { character } = defineProps<{ character: StarsCharacter }>()

const checks = computed(() => {
  const [dying, airless] = [conditionOf(character, 'dying'), conditionOf(character, 'asphyxiating')]
  return [
    dying && { name: 'Dying', icon: Skull, check: dyingCheck(character, dying) },
    airless && { name: 'Asphyxiating', icon: Wind, check: lifeCheck(character, airless.target) },
  ].flatMap((one) => one ?? [])
})
const dressing = computed(() => dressingOf(character))
const reopening = computed(
  () => character.state.initiative !== null && standing(character) === 'up' && reopeningWarning(character, STRAIN_AP),
)
</script>

<template>
  <div class="stars-alerts">
    <p v-if="character.state.dead" class="alert">
      <b class="tone-wound">Dead{{ character.state.dead.round ? ` since round ${character.state.dead.round}` : '' }}</b>
      <button class="link push" @click="runAction('stars.dead')">Not dead after all</button>
    </p>
    <p v-else-if="standing(character) === 'out'" class="alert"><b class="tone-wound">Out</b> while it has no VIT</p>
    <template v-else>
      <p v-for="{ name, icon, check } in checks" :key="name" class="alert">
        <component :is="icon" class="tone-wound" /><b class="tone-wound">{{ name }}</b>
        <span class="push soft"
          >FORT against {{ check.target }} · <b>{{ exactPercent(chanceToPass(check)) }}</b></span
        >
      </p>
      <p v-if="holdingOn(character).risks" class="alert">
        <TriangleAlert class="tone-wound" /><span>{{ holdingOn(character).words }}</span>
      </p>
      <p v-if="reopening" class="alert">
        <TriangleAlert class="tone-wound" /><span>{{ reopening }}</span>
      </p>
      <p v-for="{ kind, by } in calledFor(character)" :key="kind" class="alert">
        {{
          listed(
            by.map((name) => name.toUpperCase()),
            4,
          )
        }}
        are below 0.
        <button class="link push" @click="send(addCondition, { who: [character.id], kind })">
          Make {{ conditionName(kind) }}
        </button>
      </p>
      <DressingProgress v-if="dressing" :medic="character" :dressing />
    </template>
  </div>
</template>

<style scoped>
.stars-alerts > * {
  margin: 9px var(--sp-4) 0;
  padding-left: 9px;
  overflow-wrap: anywhere;
  > svg.lucide {
    width: 14px;
    height: 14px;
  }
  > .link {
    flex: none;
  }
}
</style>
