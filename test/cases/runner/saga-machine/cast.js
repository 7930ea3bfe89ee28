import assert from 'node:assert/strict'
import { effectOfCard } from '@shared/rules/saga-machine/deck/cards'
import { STATS } from '@shared/rules/saga-machine/names'
import { readSkills } from '@shared/rules/saga-machine/sheet/typed-skills'
import { checkKeys } from '../compare'

export const purposes = { surgery: 'medicine', care: 'medicine' }
export const unlisted = { defense: 5 }

function injuryOf(words) {
  const [, kind, value, ongoing] =
    /^(\w+) (\d+)( ongoing)?$/.exec(words) ?? assert.fail(`cannot read the injury “${words}”`)
  return { kind, value: Number(value), ongoing: Boolean(ongoing) }
}

export function draftOf(member) {
  const { skills = {}, npc, minion, pace, armor, ballistic, reflect, immune, vulnerable, resistant, ...rest } = member
  const { injuries = [], impairments = [], conditions = {}, stress, edge = 5, ...stats } = rest
  checkKeys(stats, STATS, 'the cast')
  return {
    side: npc || minion ? 'ally' : 'party',
    minion,
    sheet: {
      stats,
      skills: Object.entries(skills).flatMap(([name, rank]) => readSkills(`${name} ${rank}`)),
      armor: { armor, ballistic, reflect },
      immune,
      vulnerable,
      resistant,
    },
    state: {
      pace,
      stress,
      edge,
      injuries: injuries.map(injuryOf),
      effects: impairments.map(effectOfCard),
      conditions: Object.entries(conditions).map(([kind, count]) => ({ kind, count })),
    },
  }
}
