import { computed, onScopeDispose, shallowReactive, type ComputedRef } from 'vue'

/** Something that the GM can do. One list of these feeds the shortcuts, the command bar and every menu. */
export interface Action {
  id: string
  label: string
  /** A heading in the list of shortcuts. Those of "Combatant" act on the selection, and make up its menu. */
  group: string
  /** A menu draws a line wherever this changes from one item to the next. */
  section?: string
  /** "Space", "Shift+E", "Mod+Z", "Alt+ArrowUp". Mod is Ctrl, or Cmd on a Mac. */
  keys?: string[]
  /** What it does, where its label does not say. */
  explain?: string
  disabled?: boolean
  checked?: boolean
  /** Holding its key repeats it. */
  repeats?: boolean
  /** While it is on offer, its keys are taken from any other action that has them. */
  overrides?: boolean
  run(): unknown
}

export type MenuEntry = Omit<Action, 'id' | 'group'>

const providers = shallowReactive(new Set<ComputedRef<Action[]>>())

/** Offers these for as long as the calling component is mounted. `list` is a `computed`'s getter. */
export function useActions(list: () => Action[]): void {
  const provider = computed(list)
  providers.add(provider)
  onScopeDispose(() => providers.delete(provider))
}

export const allActions = (): Action[] => [...providers].flatMap(({ value }) => value)

/** Each id and each key that two of the actions claim, in words. */
export function clashesIn(actions: Action[]): string[] {
  const claims = actions.flatMap(({ id, label, keys = [], disabled, overrides }) =>
    [`The id ${id}`, ...(disabled ? [] : keys).map((key) => `The ${overrides ? 'overriding ' : ''}key ${key}`)].map(
      (claim) => ({ claim, label }),
    ),
  )
  return [...Map.groupBy(claims, ({ claim }) => claim)]
    .filter(([, rivals]) => rivals.length > 1)
    .map(([claim, rivals]) => `${claim} is claimed by ${rivals.map(({ label }) => `“${label}”`).join(' and ')}.`)
}

const byKey = computed(() => {
  const actions = allActions()
  // An error in the console fails whichever browser test brought the clash about.
  for (const clash of clashesIn(actions)) console.error(clash)
  const keyed = actions.flatMap((action) => (action.keys ?? []).map((key) => ({ key, action })))
  return Map.groupBy(keyed, ({ key }) => key)
})

/** Makes the list now, so that the next key press does not wait for it. */
export const prepareKeys = () => void byKey.value

/** The action that has the first of these keys to be in use. It is a disabled one only if no other has the key. */
export function actionOn(chords: string[]): Action | undefined {
  const keyed = chords.flatMap((chord) => byKey.value.get(chord) ?? []).map(({ action }) => action)
  const usable = enabled(keyed)
  return usable.find(({ overrides }) => overrides) ?? usable[0] ?? keyed[0]
}

/** The groups in the order of showing. Null stands for all that are not named, which belong to a screen or a game. */
const GROUP_ORDER = ['Fight', 'Damage', null, 'Journal', 'Players', 'Edit', 'Go to', 'Campaign', 'Help']

const placeOf = ({ group }: Action) => GROUP_ORDER.indexOf(GROUP_ORDER.includes(group) ? group : null)

export const actionsInOrder = (): Action[] => allActions().toSorted((a, b) => placeOf(a) - placeOf(b))

export const actionsOf = (group: string) => allActions().filter((action) => action.group === group)

export const enabled = (actions: Action[]) => actions.filter(({ disabled }) => !disabled)

export const runAction = (id: string) =>
  void allActions()
    .find((action) => action.id === id && !action.disabled)
    ?.run()
