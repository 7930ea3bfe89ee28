<script setup lang="ts">
import './columns.css'
</script>

<template>
  <span role="columnheader">AP</span>
  <span role="columnheader" class="centred">Def<i class="roomy"> TN</i></span>
  <span role="columnheader" class="centred">Will<i class="roomy"> TN</i></span>
  <span role="columnheader" class="saga-armor">Armor</span>
  <span role="columnheader" class="saga-scale"
    >Injuries<i class="first">1×<span> Health</span></i
    ><i>2×</i><i>3×</i></span
  >
  <span role="columnheader" class="saga-total">Total</span>
  <span role="columnheader" class="saga-dying">Dying</span>
  <span role="columnheader">Conditions</span>
</template>

<style scoped>
.saga-scale {
  position: relative;
  container: scale / inline-size;
  /* The first mark gives way to the column's name, a word at a time. */
  @container scale (max-width: 22em) {
    .first span {
      display: none;
    }
  }
  @container scale (max-width: 15em) {
    .first {
      display: none;
    }
  }
  i {
    position: absolute;
    translate: -50%;
  }
  i:nth-of-type(1) {
    left: 33.33%;
  }
  i:nth-of-type(2) {
    left: 66.67%;
  }
  i:nth-of-type(3) {
    left: 100%;
  }
}
</style>
