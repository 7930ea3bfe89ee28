import { giveRewards } from '../api/commands/rewards'
import { toRequest } from '../engine/command'
import type { Character } from '../engine/records'
import { parseOrRefuse } from '../engine/records/fields'
import type { Parse } from './grammar'
import { idsOf, namesFor } from './words'

/** "5 xp", "gets 5 experience" */
export function readExperience(words: string[], who: Character[]): Parse[] {
  const [, number] = /^(?:gets? |gains? )?([-+]?\d+) ?(?:xp|experience)$/i.exec(words.join(' ')) ?? []
  if (!number) return []
  const rewards = parseOrRefuse(giveRewards.input, { who: idsOf(who), experience: Number(number) })
  const label = `${rewards.experience} experience${who.length > 1 ? ' each' : ''} for ${namesFor(who)}`
  return [{ label, request: toRequest(giveRewards, rewards) }]
}
