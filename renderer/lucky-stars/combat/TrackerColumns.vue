<script setup lang="ts">
import './tracker-columns.css'
</script>

<template>
  <span role="columnheader" class="centred">Init</span>
  <span role="columnheader" class="stars-ap">AP</span>
  <span role="columnheader">DEF</span>
  <span role="columnheader">VIT</span>
  <span role="columnheader" class="centred">Stress</span>
  <span role="columnheader" class="stars-wounds" aria-label="Wounds"
    >W<i class="stars-roomy">ou</i>nd<i class="stars-roomy">s</i></span
  >
  <span role="columnheader" class="stars-danger">Danger</span>
  <span role="columnheader">Conditions</span>
</template>
