import { defineAsyncComponent, type Component } from 'vue'

export const decisions: Record<string, Component> = {
  joker: defineAsyncComponent(() => import('./JokerDialog.vue')),
  discharge: defineAsyncComponent(() => import('./DischargeDialog.vue')),
  card: defineAsyncComponent(() => import('./RealCardDialog.vue')),
}
