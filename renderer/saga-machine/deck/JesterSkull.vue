<template>
  <svg viewBox="0 0 64 64" fill="none" stroke="var(--ink)" stroke-linejoin="round" stroke-linecap="round">
    <path d="M24 29C24 18 27 11 32 6c5 5 8 12 8 23Z" fill="var(--ink-red)" stroke="var(--ink-red)" />
    <path d="M19 31C18 24 13 21 6 25c2-13 21-15 26 5 5-20 24-18 26-5-7-4-12-1-13 6Z" fill="var(--ink)" />
    <g fill="var(--paper)">
      <circle cx="32" cy="4" r="2.5" />
      <circle cx="5.5" cy="28.5" r="2.7" />
      <circle cx="58.5" cy="28.5" r="2.7" />
      <path d="M20 35c-1 7-1 12 2 15l3.5 2v7q6.5 3 13 0v-7l3.5-2c3-3 3-8 2-15M19 31h26v4H19zM30 56v4M34 56v4" />
    </g>
    <g fill="var(--ink)" stroke="none">
      <circle cx="26.5" cy="43" r="3.4" />
      <circle cx="37.5" cy="43" r="3.4" />
      <path d="m32 47 2.2 4.5h-4.4z" />
    </g>
  </svg>
</template>
