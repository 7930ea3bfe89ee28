<script setup lang="ts">
import { useId } from 'vue'
import AppLogo from '../ui/AppLogo.vue'
import './card.css'

/** `small` has fewer and bolder lines, for a card under 90 pixels wide. */
defineProps<{ small?: boolean }>()
const id = useId()
const PULSE = 'M-34 0H-13l3-4 3 4h2.5l3-10 4 17 3-7h4q3.5-6 7 0H34'
</script>

<template>
  <svg class="playing-card card-back" viewBox="-60 -87.5 120 175" aria-hidden="true">
    <pattern :id width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path d="M0 2h4M2 0v4" stroke="#86192f" stroke-width="0.7" />
    </pattern>
    <rect x="-55" y="-82.5" width="110" height="165" rx="3.5" fill="var(--card-back)" />
    <rect x="-50" y="-77.5" width="100" height="155" :fill="`url(#${id})`" />
    <circle r="44" fill="var(--card-back)" />
    <g fill="none" stroke="#b9566a" :stroke-width="small ? 1 : 0.4">
      <ellipse v-for="n in small ? 9 : 24" :key="n" rx="44" ry="27" :transform="`rotate(${n * (small ? 20 : 7.5)})`" />
    </g>
    <g
      fill="none"
      stroke="var(--paper)"
      :stroke-width="small ? 1.6 : 0.8"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <path d="M-43-77.5H43a7 7 0 0 0 7 7v141a7 7 0 0 0-7 7H-43a7 7 0 0 0-7-7v-141a7 7 0 0 0 7-7Z" />
      <circle r="44" stroke-width="0.8" />
      <path v-for="turn in [0, 180]" :key="turn" :d="PULSE" :transform="`rotate(${turn}) translate(0 -59)`" />
    </g>
    <circle r="24" fill="var(--paper)" />
    <AppLogo x="-18.5" y="-18.5" width="37" height="37" color="var(--card-back)" />
  </svg>
</template>
