import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { ignoreRepeatedGestures } from './actions/repeated-gestures'
import { listenForShortcuts } from './actions/shortcuts'
import App from './App.vue'
import { connect } from './campaign/client'
import { obeyMainProcess } from './campaign/main-events'
import { followAppearance } from './settings/appearance'

followAppearance()
createApp(App).use(createPinia()).mount('#app')
obeyMainProcess()
ignoreRepeatedGestures()
listenForShortcuts()
connect()
