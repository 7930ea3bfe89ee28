import { defineStore } from 'pinia'
import { reactive, toRefs } from 'vue'

const plain = () => ({ nonLethal: false, extreme: false, advantage: 0, luck: false, exposed: true, surprise: false })

/** What the GM has said of the next hit or attack. It clears after each drop. */
export const useStrike = defineStore('strike', () => {
  const said = reactive(plain())
  return { ...toRefs(said), clear: () => void Object.assign(said, plain()) }
})
