import { defineStore } from 'pinia'
import { toRefs } from 'vue'
import { useAttackOptions, useHitOptions } from '../../encounter/drag/hand-options'

/** What the GM has said of the next hit or attack. */
export const useAttackTerms = defineStore('strike', () => ({
  ...toRefs(useHitOptions(() => ({ nonLethal: false, extreme: false }))),
  ...toRefs(
    useAttackOptions(() => ({
      advantage: 0,
      luck: false,
      exposed: true,
      surprise: false,
      badRange: false,
      obscured: 0,
      cover: true,
    })),
  ),
}))
