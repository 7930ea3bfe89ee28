import { isAffliction } from '../engine/actions/timed-effects'
import type { Character } from '../engine/records'
import type { BlockKind } from './rules'

/** The day on which an effect that does harm as time passes is over: the party finds food, or an antidote. */
export const effectEnds = {
  id: 'effectEnds',
  label: 'Ends',
  reminder: 'Time alone does not end this.',
  spans: false,
  needs: ({ state }: Character) =>
    state.effects.filter(isAffliction).map(({ id, title }) => ({ target: id, title, days: 1, recovery: 0 })),
} satisfies BlockKind
