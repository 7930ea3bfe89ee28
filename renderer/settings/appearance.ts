import { useLocalStorage, usePreferredDark } from '@vueuse/core'
import { watchEffect } from 'vue'
import type { Action } from '../actions/actions'
import './text-size.css'

export const THEMES = { system: 'System', dark: 'Dark', light: 'Light' }
const TEXT_SIZES = { normal: 'Normal', large: 'Large', larger: 'Larger' }

// These belong to the computer, and not to a campaign.
export const theme = useLocalStorage('theme', 'system')
export const textSize = useLocalStorage('text size', 'normal')

export const LOOKS = [
  { title: 'Theme', choices: THEMES, chosen: theme },
  { title: 'Text size', choices: TEXT_SIZES, chosen: textSize },
] as const

export const appearanceActions = (): Action[] =>
  LOOKS.flatMap(({ title, choices, chosen }) =>
    Object.entries(choices).map(([id, name]) => ({
      id: `appearance.${title}.${id}`,
      label: `${name} ${title.toLowerCase()}`,
      group: 'Appearance',
      checked: chosen.value === id,
      run: () => (chosen.value = id),
    })),
  )

export function followAppearance(): void {
  const dark = usePreferredDark()
  const { dataset } = document.documentElement
  watchEffect(() => {
    dataset.theme = theme.value === 'dark' || (theme.value !== 'light' && dark.value) ? 'dark' : 'light'
    dataset.textSize = textSize.value
  })
}
