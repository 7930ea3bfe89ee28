import { computed, useId, watch } from 'vue'

/**
 * Ties a search field to a list that is always in view: the attributes of the field, the list and each option. The
 * option at `active`, or none for -1, is announced and kept in view. Which keys move it is the caller's to say.
 */
export function useCombobox(active: () => number, hasOptions: () => boolean) {
  const id = useId()
  const activeId = computed(() => (active() < 0 ? undefined : `${id}-${active()}`))

  const reveal = () => document.getElementById(activeId.value ?? '')?.scrollIntoView({ block: 'nearest' })
  watch(activeId, reveal, { flush: 'post' })

  return {
    reveal,
    field: () =>
      ({
        role: 'combobox',
        autocomplete: 'off',
        'aria-autocomplete': 'list',
        'aria-controls': id,
        'aria-expanded': hasOptions(),
        'aria-activedescendant': activeId.value,
      }) as const,
    list: () => ({ id, role: 'listbox' }),
    option: (at: number) => ({ id: `${id}-${at}`, role: 'option', 'aria-selected': at === active() }),
  }
}
