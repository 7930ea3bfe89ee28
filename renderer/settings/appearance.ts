import { useLocalStorage, usePreferredDark } from '@vueuse/core'
import { watchEffect } from 'vue'
import './text-size.css'

export const THEMES = { system: 'System', dark: 'Dark', light: 'Light' }
export const TEXT_SIZES = { normal: 'Normal', large: 'Large', larger: 'Larger' }

// These belong to the computer, and not to a campaign.
export const theme = useLocalStorage('theme', 'system')
export const textSize = useLocalStorage('text size', 'normal')

export function followAppearance(): void {
  const dark = usePreferredDark()
  const { dataset } = document.documentElement
  watchEffect(() => {
    dataset.theme = theme.value === 'dark' || (theme.value !== 'light' && dark.value) ? 'dark' : 'light'
    dataset.textSize = textSize.value
  })
}
