<script setup lang="ts">
import {
  AudioWaveform,
  Biohazard,
  Brain,
  ChevronDown,
  Flame,
  Radiation,
  Snowflake,
  Sparkles,
  Sword,
  Zap,
} from '@lucide/vue'
import { computed, ref } from 'vue'
import { toRequest } from '@shared/engine/command'
import { damage } from '@shared/rules/lucky-stars/combat/damage-commands'
import { BLOW_NAMES, BLOWS, DAMAGE_TYPES, type Blow, type DamageType } from '@shared/rules/lucky-stars/names'
import { usualBlow } from '@shared/rules/lucky-stars/wounds/likely-wounds'
import { useActions } from '../../actions/actions'
import { sharesOf, type DragPayload } from '../../encounter/drag/drag'
import { useAmount } from '../../encounter/drag/amount'
import { useGroupWeapons } from '../../encounter/drag/group-weapon'
import HitToken from '../../encounter/drag/HitToken.vue'
import { useTracker } from '../../encounter/tracker/tracker'
import TrayFrame from '../../encounter/drag/TrayFrame.vue'
import WeaponRack from '../../encounter/drag/WeaponRack.vue'
import AppMenu from '../../ui/AppMenu.vue'
import { starsKeys } from '../keys'
import { useStars } from '../records'
import { harmPreview } from './harm-preview'
import { useAttackTerms } from './attack-terms'
import { rackOf } from './weapon-payload'

const ICONS = {
  physical: Sword,
  mental: Brain,
  toxin: Biohazard,
  burn: Flame,
  cold: Snowflake,
  shock: Zap,
  radiation: Radiation,
  sonic: AudioWaveform,
  magic: Sparkles,
}
const TYPES = DAMAGE_TYPES.map((id) => ({ id, name: id, icon: ICONS[id] }))

const records = useStars()
const tracker = useTracker()
const amount = useAmount()
const { titleFor } = useGroupWeapons()
const terms = useAttackTerms()

const type = ref<DamageType>('physical')
const chosenBlow = ref<Blow | null>(null)
const blow = computed(() => chosenBlow.value ?? usualBlow(terms.nonLethal))

const payload: DragPayload = {
  id: 'damage',
  look: () => ({ component: HitToken, props: { value: amount.text, caption: type.value } }),
  request: (who, shares) =>
    toRequest(damage, {
      who,
      amount: amount.read(),
      shares: sharesOf(amount.read(), shares),
      type: type.value,
      blow: blow.value,
      extreme: terms.extreme,
      nonLethal: terms.nonLethal,
    }),
  preview: harmPreview,
  amount: amount.read,
}

const wielder = computed(() => records.characters.get(tracker.turn ?? tracker.inspectedId ?? 0))
const blows = () =>
  BLOWS.map((id) => ({ label: BLOW_NAMES[id], checked: id === blow.value, run: () => (chosenBlow.value = id) }))

useActions(() => [
  {
    id: 'damage.nonLethal',
    label: 'Non-lethal',
    group: 'Damage',
    keys: starsKeys('damage.nonLethal'),
    checked: terms.nonLethal,
    run: () => (terms.nonLethal = !terms.nonLethal),
  },
  {
    id: 'damage.extreme',
    label: 'Extreme damage',
    group: 'Damage',
    keys: starsKeys('damage.extreme'),
    checked: terms.extreme,
    run: () => (terms.extreme = !terms.extreme),
  },
])
</script>

<template>
  <TrayFrame v-model="type" class="stars-tray" :payload :types="TYPES">
    <template #options>
      <label class="tick"><input v-model="terms.nonLethal" type="checkbox" />Non-lethal</label>
      <label class="tick" data-explain="It ignores partial resistance, and full resistance only halves it."
        ><input v-model="terms.extreme" type="checkbox" />Extreme</label
      >
      <AppMenu label="Kind of blow" :items="blows">
        <button
          class="btn compact"
          :disabled="type !== 'physical'"
          :aria-label="`Kind of blow: ${BLOW_NAMES[blow]}`"
          data-explain="It decides which wounds are dealt first."
        >
          {{ BLOW_NAMES[blow] }}<ChevronDown class="push" />
        </button>
      </AppMenu>
    </template>
    <template v-if="wielder">
      <h2 class="label clipped">{{ titleFor(wielder) }}</h2>
      <WeaponRack :weapons="rackOf(wielder)" keyed />
    </template>
  </TrayFrame>
</template>

<style scoped>
.stars-tray {
  &:deep(.tray-types button) {
    padding-inline: 6px 7px;
  }
  @container (max-width: 880px) {
    &:deep(.weapon-rack > .racked) {
      flex-basis: 50px;
    }
  }
  @container (max-width: 630px) {
    &:deep(> div + div) {
      margin-left: -6px;
    }
    &:deep(.weapon-rack > .racked) {
      flex-basis: 40px;
    }
  }
  .btn.compact {
    width: 106px;
    height: 24px;
    padding-inline: 7px 4px;
    gap: 0;
    svg.lucide {
      width: 12px;
    }
  }
}
</style>
