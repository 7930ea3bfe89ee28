<template>
  <span role="columnheader" class="centred">Init</span>
  <span role="columnheader" class="stars-ap">AP</span>
  <span role="columnheader">DEF</span>
  <span role="columnheader">VIT</span>
  <span role="columnheader" class="centred">Stress</span>
  <span role="columnheader" class="stars-wounds"><i class="stars-roomy">Wounds</i><i class="unseen">taken</i></span>
  <span role="columnheader">Danger</span>
  <span role="columnheader">Conditions</span>
</template>

<style>
.stars-ledger {
  --columns: 44px 86px 84px minmax(0, 4fr) 60px minmax(0, 2.4fr) 74px minmax(186px, 4fr);
  @container ledger (max-width: 880px) {
    --columns: 30px 62px 56px minmax(0, 1fr) 44px 26px 52px 136px;
    .stars-roomy {
      display: none;
    }
    .stars-ap {
      padding-left: 4px;
    }
  }
}
.stars-ap {
  padding-left: 10px;
}
</style>
