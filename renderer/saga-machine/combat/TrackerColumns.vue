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

<style>
.saga-tracker {
  --columns: 44px 50px 50px 64px minmax(0, 5fr) 72px 72px minmax(176px, 3fr);
  @container ledger (max-width: 880px) {
    --columns: 44px 34px 34px 56px minmax(0, 1fr) 60px 58px 136px;
    .roomy {
      display: none;
    }
    .saga-dying {
      padding-left: 5px;
    }
  }
  @container ledger (max-width: 630px) {
    --columns: 44px 32px 32px 54px minmax(0, 1fr) 54px 58px 100px;
  }
}
.saga-armor {
  padding-left: 8px;
}
.saga-total {
  padding-right: 4px;
  text-align: right;
}
.saga-dying {
  padding-left: 12px;
}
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
