<script setup lang="ts">
/** `full` pips, of which `ap` are left and at most `cap` can be held. A click spends down to a pip, or gives it back. */
const { ap, full, cap } = defineProps<{ ap: number; full: number; cap: number; name: string }>()
const emit = defineEmits<{ spend: [ap: number]; set: [ap: number] }>()

function press({ target }: MouseEvent) {
  const pip = (target instanceof HTMLElement && Number(target.dataset.pip)) || ap || Math.min(full, cap)
  if (pip <= ap) emit('spend', ap - pip + 1)
  else emit('set', pip)
}
</script>

<template>
  <button
    class="ap-pips"
    :aria-label="`${name}’s AP: ${ap} of ${full}`"
    :data-explain="`${ap} of ${full} AP. Click a pip to spend it or give it back.`"
    @click.stop="press"
  >
    <i
      v-for="pip in Math.min(12, Math.max(full, ap))"
      :key="pip"
      :data-pip="pip"
      :class="{ on: pip <= ap, locked: pip > cap && pip > ap }"
    />
  </button>
</template>

<style scoped>
.ap-pips {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  min-width: 28px;
  min-height: 28px;
  margin-left: -2px;
  border-radius: 4px;
  i {
    position: relative;
    width: 14px;
    height: 16px;
  }
  i::before {
    content: '';
    position: absolute;
    inset: 3px 2px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.25px var(--line-3);
  }
  .on::before {
    background: currentColor;
    box-shadow: none;
  }
  .locked::after {
    content: '';
    position: absolute;
    inset: 7.4px 0 auto;
    height: 1.25px;
    background: var(--line-3);
    rotate: -45deg;
  }
}
</style>
