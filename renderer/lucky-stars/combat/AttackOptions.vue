<script setup lang="ts">
import { CloudFog } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { hasCover } from '@shared/rules/lucky-stars/combat/exchange'
import { onScale } from '@shared/rules/lucky-stars/dice/pool'
import type { Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { useActions } from '../../actions/actions'
import { withKey } from '../../actions/keys'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import { useTracker } from '../../encounter/tracker/tracker'
import AdvantageSwitch from '../dice/AdvantageSwitch.vue'
import { starsKeys } from '../keys'
import { useStars } from '../records'
import { useAttackTerms } from './attack-terms'

const { attacker, weapon } = defineProps<{ attacker: Id; weapon: Weapon }>()
const terms = useAttackTerms()
const { characters } = useStars()
const tracker = useTracker()

const isCoverAbout = computed(() =>
  [attacker, ...tracker.rows].some((id) => {
    const character = characters.get(id)
    return character && hasCover(character)
  }),
)

/** Range and cover are offered only where they could count. */
const ticks = computed(() => {
  const { range, minRange } = weapon
  const limits = [range && `past ${range} ft, up to ${2 * range}`, minRange && `at ${minRange} ft or less`].filter(
    Boolean,
  )
  const all = [
    { id: 'luck', label: 'Luck', explain: 'Spend a point for 1d4 more.' },
    { id: 'exposed', label: 'Δ advantage', explain: 'One step up against a target with a Δ condition.' },
    {
      id: 'surprise',
      label: 'Surprise',
      explain: 'A target who can be surprised defends with the dice alone.',
    },
    { id: 'badRange', label: 'Range', explain: `One step down: ${limits.join(', or ')}.` },
    {
      id: 'cover',
      label: 'Cover',
      explain: 'Untick it if the attacker has a way round cover and shields.',
    },
  ] as const
  return all
    .filter(({ id }) => (id === 'badRange' ? limits.length : id !== 'cover' || isCoverAbout.value))
    .map((tick) => ({ ...tick, keys: starsKeys(`strike.${tick.id}`) }))
})

const OBSCURED = ['Not obscured', 'Obscured', 'Heavily obscured']
const obscure = () => (terms.obscured = (terms.obscured + 1) % OBSCURED.length)

const step = (by: number) => () => (terms.advantage = onScale(terms.advantage + by))

useActions(() =>
  [
    { id: 'strike.more', label: 'More advantage on this attack', keys: starsKeys('strike.more'), run: step(1) },
    { id: 'strike.less', label: 'Less advantage on this attack', keys: starsKeys('strike.less'), run: step(-1) },
    { id: 'strike.obscured', label: 'Obscured on this attack', keys: starsKeys('strike.obscured'), run: obscure },
    ...ticks.value.map(({ id, label, keys }) => ({
      id: `strike.${id}`,
      label: `${label} on this attack`,
      keys,
      checked: terms[id],
      run: () => (terms[id] = !terms[id]),
    })),
  ].map((action) => ({ ...action, group: 'Damage' })),
)
</script>

<template>
  <div class="line small attack-options">
    <AdvantageSwitch v-model="terms.advantage" short />
    <label v-for="{ id, label, keys, explain } in ticks" :key="id" class="tick" :data-explain="withKey(explain, keys)">
      <input v-model="terms[id]" type="checkbox" />{{ label }}<ShortcutKey v-if="keys[0]?.length === 1" :keys />
    </label>
    <button
      class="btn compact"
      :class="{ ghost: !terms.obscured }"
      :data-explain="
        withKey('Obscured: smoke or darkness is one step down, or two if it is heavy', starsKeys('strike.obscured'))
      "
      :aria-label="OBSCURED[terms.obscured]"
      data-repeats
      @click="obscure"
    >
      <CloudFog />{{ terms.obscured ? `−${terms.obscured}` : '' }}
    </button>
  </div>
</template>

<style scoped>
.attack-options {
  gap: var(--sp-3);
  white-space: nowrap;
  @media (width < 1200px) {
    gap: var(--sp-2);
    kbd {
      display: none;
    }
  }
  .switch {
    height: 30px;
  }
}
</style>
