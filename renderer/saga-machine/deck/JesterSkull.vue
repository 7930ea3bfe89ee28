<script setup lang="ts">
import { JESTER } from '@shared/art/jester'
</script>

<template>
  <svg viewBox="0 0 64 64" fill="none" stroke="var(--ink)" stroke-linejoin="round" stroke-linecap="round">
    <path :d="JESTER.peak" fill="var(--ink-red)" stroke="var(--ink-red)" />
    <path :d="JESTER.cap" fill="var(--ink)" />
    <path :d="JESTER.bone" fill="var(--paper)" />
    <path :d="JESTER.hollows" fill="var(--ink)" stroke="none" />
  </svg>
</template>
