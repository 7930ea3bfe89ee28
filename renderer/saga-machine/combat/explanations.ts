import { isVehicle } from '@shared/engine/bodies'
import { vehicleOf } from '@shared/rules/saga-machine/bodies/vehicles'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import {
  armorLeft,
  defense,
  fullMove,
  health,
  moveHalvers,
  suffers,
  willpower,
} from '@shared/rules/saga-machine/sheet/scores'

// How each derived number comes about, for its note.

export function explainHealth(character: SagaCharacter): string {
  const { stats, overrides } = character.sheet
  const from = isVehicle(character)
    ? `Size ${vehicleOf(character.sheet).size}: `
    : `Str ${stats.str} + End ${stats.end} = `
  return `${overrides.health ? '' : from}Health ${health(character)}`
}

function explainVehicleTn({ sheet }: SagaCharacter, tn: 'defense' | 'willpower'): string {
  const { size, handling } = vehicleOf(sheet)
  const usual = tn === 'defense' ? `10 − Size ${size} + Handling ${handling}` : '10'
  return `A vehicle’s TN is never rolled. This one is ${sheet.overrides[tn] === undefined ? usual : 'set on its sheet'}.`
}

export function explainTn(character: SagaCharacter, tn: 'defense' | 'willpower'): string {
  const { stats, overrides } = character.sheet
  if (isVehicle(character)) return explainVehicleTn(character, tn)
  const [name, score, from] =
    tn === 'defense'
      ? ['Defense', defense(character), `Dex ${stats.dex}, Spd ${stats.spd} and Per ${stats.per}`]
      : ['Willpower', willpower(character), `Int ${stats.int}, Chr ${stats.chr} and Det ${stats.det}`]
  const origin = `${name} ${score} is ${overrides[tn] === undefined ? `the middle of ${from}` : 'set on the sheet'}.`
  const { defenseRoll } = character.state
  if (!defenseRoll) return `${origin} A die is added to it each round.`
  const changed = defenseRoll[tn] === defenseRoll.die + score ? '' : `, since changed to ${defenseRoll[tn]}`
  return `This round’s die ${defenseRoll.die} + ${name} ${score}${changed}.\n${origin}`
}

export function explainArmor(character: SagaCharacter): string {
  const { armor } = character.sheet
  const also = (name: string, value: 'ballistic' | 'reflect') =>
    armor[value] && `${name} ${armorLeft(character, value)} of ${armor[value]}`
  return [
    armor.name,
    `Armor ${armorLeft(character)} of ${armor.armor}`,
    also('Ballistic', 'ballistic'),
    also('Reflect', 'reflect'),
  ]
    .filter(Boolean)
    .join('\n')
}

export function explainMove(character: SagaCharacter): string {
  const { stats, overrides, armor } = character.sheet
  const middle = `the middle of Spd ${stats.spd}, End ${stats.end} and Det ${stats.det}${armor.bulky ? `, less Bulky ${armor.bulky}` : ''}`
  const hindrances = suffers(character, 'cannotMove')
    ? ['Cannot move at all.']
    : moveHalvers(character).map((cause) => `Halved by ${cause}.`)
  return [
    `Move ${fullMove(character)} is ${overrides.move === undefined && !isVehicle(character) ? middle : 'set on the sheet'}.`,
    ...hindrances,
  ].join('\n')
}
