import { shallowRef } from 'vue'
import { useGameView } from '../games'
import type { DowntimeView } from './view'

/** The open game's downtime view, once it has loaded. */
export function useDowntimeView() {
  const view = shallowRef<DowntimeView | null>(null)
  void useGameView()
    .downtime()
    .then((loaded) => (view.value = loaded))
  return view
}
