import type { Treatment } from '@shared/engine/treatment'
import { useCampaign } from '../campaign/store'

/** "Ilsabet · 90%" */
export const medicWords = ({ medic, odds }: Treatment['options'][number]) =>
  [
    medic !== null && useCampaign().records.characters.get(medic)?.name,
    odds !== null && useCampaign().rules.percent(odds),
  ]
    .filter(Boolean)
    .join(' · ')
