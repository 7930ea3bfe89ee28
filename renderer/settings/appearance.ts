import { usePreferredDark } from '@vueuse/core'
import { watchEffect } from 'vue'

export function followAppearance(): void {
  const dark = usePreferredDark()
  watchEffect(() => (document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'))
}
