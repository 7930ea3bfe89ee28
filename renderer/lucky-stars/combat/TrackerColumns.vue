<template>
  <span role="columnheader" class="centred">Init</span>
  <span role="columnheader" class="stars-ap">AP</span>
  <span role="columnheader">DEF</span>
  <span role="columnheader">VIT</span>
  <span role="columnheader" class="centred">Stress</span>
  <span role="columnheader" class="stars-wounds" aria-label="Wounds"
    >W<i class="stars-roomy">ou</i>nd<i class="stars-roomy">s</i></span
  >
  <span role="columnheader">Danger</span>
  <span role="columnheader">Conditions</span>
</template>

<style>
.stars-tracker {
  --columns: 44px 80px 84px minmax(0, 4fr) 56px minmax(64px, 1.8fr) 70px minmax(186px, 4fr);
  --name-w: 200px;
  @container ledger (max-width: 880px) {
    --danger-w: calc(4.2 * var(--fs-xs));
    --columns: 30px 68px 56px minmax(0, 1fr) 42px 36px var(--danger-w) calc(var(--last-two-w) - var(--danger-w));
    --last-two-w: 200px;
    .stars-roomy {
      display: none;
    }
    .stars-ap,
    .stars-wounds {
      padding-left: 2px;
    }
  }
  @container ledger (max-width: 630px) {
    --last-two-w: 180px;
  }
}
.stars-ap,
.stars-wounds {
  padding-left: 10px;
}
</style>
