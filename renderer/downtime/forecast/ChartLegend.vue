<script setup lang="ts">
import { withCommas } from '@shared/engine/records/fields'
import { usePlanning } from '../planning'
import type { DowntimeView } from '../view'

defineProps<{ view: DowntimeView }>()
const { forecast } = usePlanning()
</script>

<template>
  <section class="panel ruled chart-legend">
    <h2 class="label">
      {{ view.measure }}<i v-if="forecast" class="push">{{ withCommas(forecast.runs) }} runs</i>
    </h2>
    <ul class="small soft">
      <li class="line"><i class="median" />Median outcome</li>
      <li class="line"><i class="band" />10–90% of outcomes</li>
      <li class="line"><i class="fit" />Fit: {{ view.fitMeans }}</li>
      <li class="line"><i class="soon" />Days that Advance will play</li>
    </ul>
  </section>
</template>

<style scoped>
.chart-legend {
  margin-top: auto;
  li {
    min-height: 21px;
  }
  li i {
    flex: none;
    width: 26px;
    height: 2px;
    background: var(--heal);
  }
  li .band {
    height: 12px;
    border-radius: var(--r-seg);
    background: var(--heal-band);
  }
  li .fit {
    width: 9px;
    height: 9px;
    margin-inline: 8.5px;
    border-radius: 50%;
  }
  li .soon {
    background: var(--accent);
  }
}
</style>
