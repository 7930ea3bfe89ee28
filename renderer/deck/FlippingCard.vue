<script setup lang="ts">
import CardBack from './CardBack.vue'
</script>

<template>
  <div class="flipping-card">
    <CardBack />
    <slot />
  </div>
</template>

<style scoped>
/* Turns the face in its slot up as it is mounted, after `--flip-delay`. */
.flipping-card {
  display: grid;
  width: fit-content;
  transform-style: preserve-3d;
  animation: card-flip 440ms var(--flip-delay, 0ms) cubic-bezier(0.45, 0, 0.2, 1) backwards;
  & > :deep(*) {
    grid-area: 1 / 1;
    backface-visibility: hidden;
  }
  > .card-back {
    rotate: y 180deg;
  }
}
@keyframes card-flip {
  from {
    transform: perspective(1100px) rotateY(-180deg) scale(0.86);
  }
  55% {
    transform: perspective(1100px) rotateY(-50deg) scale(1.05);
  }
  to {
    transform: perspective(1100px) rotateY(0deg) scale(1);
  }
}
</style>
