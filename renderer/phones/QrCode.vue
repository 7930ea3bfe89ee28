<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string }>()

// Dark on white in both themes, with the quiet zone that scanners need.
const code = computed(() => encode(text, { ecc: 'M', border: 4 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : []))).join(''),
)
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="`QR code for ${text}`">
    <rect width="100%" height="100%" rx="1" fill="#fff" />
    <path :d="path" fill="#000" shape-rendering="crispEdges" />
  </svg>
</template>
