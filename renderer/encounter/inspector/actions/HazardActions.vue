<script setup lang="ts">
import { shallowRef } from 'vue'
import { addEffect, befall, endEffect } from '@shared/api/commands/actions'
import { libraryEffects } from '@shared/engine/actions/library'
import { effectsOfHazard, type Hazard } from '@shared/engine/actions/rules'
import { effectWords, hazardWords } from '@shared/engine/actions/words'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { sameText } from '@shared/engine/text/typed-text'
import { useActions } from '../../../actions/actions'
import { lazyDialog } from '../../../actions/lazy-dialog'
import { useCampaign, worldOf } from '../../../campaign/store'
import { send } from '../../../campaign/writes'
import { useTracker } from '../../tracker/tracker'

const HazardDialog = lazyDialog(() => import('./HazardDialog.vue'))

// Offers the game's hazards and the library's effects for the selected rows. One that they all have is ticked, and ends.
const { rules, records } = useCampaign()
const tracker = useTracker()
const asking = shallowRef<{ hazard: Hazard; who: Id[] } | null>(null)

function toggling(title: string | undefined, give: (who: Id[]) => unknown) {
  const who = tracker.subjects
  const bears = (id: Id) => title && records.characters.get(id)?.state.effects.some((one) => sameText(one.title, title))
  const checked = who.every(bears)
  return {
    checked,
    run: () => (checked && title ? send(endEffect, { who, title }) : give(who.filter((id) => !bears(id)))),
  }
}

useActions(() => {
  const own = libraryEffects(worldOf(rules))
  const hazards = rules.actions.hazards.filter(({ name }) => !own.some(({ title }) => sameText(title, name)))
  return [
    ...hazards.map((hazard) => {
      const [effect] = effectsOfHazard(hazard)
      // One that lasts comes at its usual strength. A fall has no usual height.
      const asks = hazard.number && !effect
      const steps = hazard.steps(hazard.number?.usual ?? 0)
      return {
        label: asks ? `${hazard.name}…` : hazard.name,
        explain: hazardWords(rules.actions, hazard),
        ...toggling(effect?.title, (who) =>
          asks ? (asking.value = { hazard, who }) : send(befall, { who, name: hazard.name, steps }),
        ),
      }
    }),
    ...own.map((effect) => ({
      label: effect.title,
      explain: capitalised(effectWords(rules.actions, effect).join(' · ')) || undefined,
      ...toggling(effect.title, (who) => send(addEffect, { who, effect })),
    })),
  ].map((action, i) => ({ ...action, id: `hazard.${i}`, group: 'Hazards' }))
})
</script>

<template>
  <HazardDialog v-if="asking" v-bind="asking" @close="asking = null" />
</template>
