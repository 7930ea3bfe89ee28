import '../ui/styles'
import { createApp } from 'vue'
import PlayerDisplay from './PlayerDisplay.vue'

createApp(PlayerDisplay).mount('#app')
