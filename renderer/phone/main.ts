// Fraunces without its optical sizes, which would add 31 kB to the first load.
import '@fontsource-variable/fraunces/wght.css'
import '@fontsource-variable/instrument-sans/index.css'
import '../ui/tokens.css'
import '../ui/base.css'
import '../ui/controls.css'
import '../ui/harm.css'
import './phone.css'
import { createApp } from 'vue'
import { followAppearance } from '../settings/appearance'
import { stayConnected } from './link'
import PhoneApp from './PhoneApp.vue'

followAppearance()
stayConnected()
createApp(PhoneApp).mount('#app')
