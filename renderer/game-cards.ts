import { defineAsyncComponent, type Component } from 'vue'

/** Each game's card, for the player display and the phones. It is apart from the views, which bring the GM's page. */
export const CARD_FACES: Partial<Record<string, Component>> = {
  'saga-machine': defineAsyncComponent(() => import('./saga-machine/deck/GraveCard.vue')),
  'these-lucky-stars': defineAsyncComponent(() => import('./lucky-stars/wounds/WoundCard.vue')),
}
