<template>
  <svg viewBox="-16 -16 32 32" role="img" aria-label="Tourniquet">
    <g fill="none" stroke="currentColor">
      <circle cy="3.5" r="9.5" stroke-width="3" />
      <path d="M0 -6V-11.5" stroke-width="3.5" />
      <path d="M-10 -10.3 10 -13.7" stroke-width="3" stroke-linecap="round" />
    </g>
    <path d="M0 -2C1.5 .8 3.7 2.6 3.7 4.9a3.7 3.7 0 0 1-7.4 0C-3.7 2.6-1.5 .8 0 -2Z" fill="currentColor" />
  </svg>
</template>
