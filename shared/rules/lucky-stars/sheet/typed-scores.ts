import { editCharacters } from '../../../api/commands/characters'
import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { resetDef } from '../combat/damage-commands'
import { spendAp } from '../combat/round-commands'
import type { StarsCharacter, StarsWorld } from '../game'
import { score } from './scores'

/** "3 ap", "spends 2 ap" */
export function readAp(words: string[], who: StarsCharacter[]): Parse[] {
  const [, number] = /^(?:spends? )?(\S+?) ?ap$/i.exec(words.join(' ')) ?? []
  if (!number || !/\d/.test(number)) return []
  const ap = readWhole(number, 'AP', 1, LIMITS.score)
  return who.map(({ id, name }) => ({ label: `${name} spends ${ap} AP`, request: toRequest(spendAp, { who: id, ap }) }))
}

const CURRENT = [
  { id: 'vit', label: 'VIT', least: 0 },
  { id: 'def', label: 'DEF', least: 1 },
  { id: 'luck', label: 'Luck', least: 0 },
] as const

/** "init 17", "vit 3", "def 4", "luck 2", "reset def" */
export function readScore(words: string[], who: StarsCharacter[], world: StarsWorld): Parse[] {
  const typed = words.join(' ').toLowerCase()
  if (/^resets?( def)?$|^def resets?$/.test(typed))
    return [
      {
        label: `Reset DEF for ${namesFor(who)}`,
        explain: 'At no cost in AP',
        request: toRequest(resetDef, { who: idsOf(who) }),
      },
    ]

  const [, name, number = ''] = /^(\p{L}+) (\S*\d\S*)$/u.exec(typed) ?? []
  const set = (label: string, field: string, value: number) => [
    {
      label: `Set ${label} to ${value} for ${namesFor(who)}`,
      request: toRequest(editCharacters, { who: idsOf(who), change: { state: { [field]: value } } }),
    },
  ]
  if (name === 'init' || name === 'initiative') {
    const absent = who.find(({ id }) => !world.isFighting(id))
    if (absent) refuse(`${absent.name} is not in a fight.`)
    return set('Initiative', 'initiative', readWhole(number, 'Initiative', 0, LIMITS.score))
  }
  return CURRENT.filter(({ id }) => id === name).flatMap(({ id, label, least }) => {
    const most = Math.min(...who.map((character) => score(character, id)))
    return set(label, id, readWhole(number, label, least, most))
  })
}
