import type { Treatment } from '@shared/engine/treatment'
import { useCampaign } from '../campaign/store'

/** "90% · Ilsabet": the figure comes first, so that a long name cannot cut it off. */
export const medicWords = ({ medic, odds }: Treatment['options'][number]) =>
  [
    odds !== null && useCampaign().rules.percent(odds),
    medic !== null && useCampaign().records.characters.get(medic)?.name,
  ]
    .filter(Boolean)
    .join(' · ')
