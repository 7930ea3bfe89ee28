import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The panel opens on the test that it last rolled. */
export const useTestPanel = defineStore('test panel', () => ({ open: ref(false), typed: ref('Per-10') }))
