import type { DowntimeRules } from '../../../downtime/rules'

export const downtime: DowntimeRules<never> = {
  rests: [
    { id: 'full', label: 'Full rest', short: 'Full', effect: '+1 VIT' },
    { id: 'none', label: 'No rest', short: 'None', effect: 'Only wounds heal' },
  ],
  kinds: [],
  equipment: null,
  doctor: { numbers: [], draft: () => ({ sheet: {} }), read: () => ({}) },
  playDay: (_world, today) => void today.end(),
  harm: () => 0,
  isFit: () => true,
  waitsUntil: () => 0,
  changes: () => [],
  clockSet() {},
}
