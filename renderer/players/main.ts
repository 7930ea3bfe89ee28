import '../ui/styles'
import { createApp, h, shallowRef } from 'vue'
import type { PlayerView } from '@shared/players/view'
import { openLink } from '../campaign/link'
import PlayerDisplay from './PlayerDisplay.vue'

// While the app restarts, the last view stays up.
const view = shallowRef<PlayerView>(null)
openLink({ receive: (text) => (view.value = JSON.parse(text)), lost() {} })

createApp(() => h(PlayerDisplay, { view: view.value })).mount('#app')
