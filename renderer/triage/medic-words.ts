import { percent } from '@shared/engine/phrase'
import type { Treatment } from '@shared/engine/treatment'
import { useCampaign } from '../campaign/store'

/** "Ilsabet · 90%" */
export const medicWords = ({ medic, odds }: Treatment['options'][number]) =>
  [medic !== null && useCampaign().records.characters.get(medic)?.name, odds !== null && percent(odds)]
    .filter(Boolean)
    .join(' · ')
