<script setup lang="ts">
/** The eight-sided token that stands for damage, or with `small` for a weapon. */
defineProps<{ value: number | string; caption?: string; small?: boolean; lit?: boolean }>()

const OUTER = '21.2,2 46.8,2 66,21.2 66,46.8 46.8,66 21.2,66 2,46.8 2,21.2'
const INNER = '22,4 46,4 64,22 64,46 46,64 22,64 4,46 4,22'
</script>

<template>
  <span class="hit-token" :class="{ weapon: small, lit }">
    <svg viewBox="0 0 68 68" aria-hidden="true">
      <polygon :points="OUTER" />
      <polygon v-if="!small" :points="INNER" />
    </svg>
    <b>{{ value }}</b>
    <i v-if="caption">{{ caption }}</i>
  </span>
</template>

<style scoped>
.hit-token {
  position: relative;
  width: 68px;
  height: 68px;
  flex: none;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  color: var(--on-accent);
  svg {
    position: absolute;
    inset: 0;
    stroke-linejoin: round;
  }
  polygon {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 4;
  }
  polygon + polygon {
    fill: none;
    stroke: var(--on-accent-2);
    stroke-width: 0.75;
  }
  b,
  i {
    position: relative;
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
  }
  b {
    font-size: 24px;
    line-height: 24px;
    font-weight: 700;
  }
  i {
    padding-inline: 5px;
    text-overflow: ellipsis;
    font-size: var(--fs-xs);
    line-height: 14px;
    font-weight: var(--fw-strong);
  }
  &.weapon {
    width: 40px;
    height: 40px;
    color: var(--text);
    b {
      font-size: 17px;
      font-weight: var(--fw-strong);
    }
    polygon {
      fill: var(--surface-3);
      stroke: var(--line-3);
      stroke-width: 1.7;
    }
  }
  &.weapon.lit polygon {
    stroke: var(--accent);
    stroke-width: 3.4;
  }
}
</style>
