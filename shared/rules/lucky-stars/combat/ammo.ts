import { apWords } from '../../../engine/actions/words'
import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { joined, say } from '../../../engine/text/phrase'
import { fold } from '../../../engine/text/typed-text'
import { whyHelpless } from '../conditions/standing'
import { rollSupply } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { DIE_SIZES, supplyName, type SupplyDie } from '../names'
import { alter } from '../sheet/alter'
import type { Scored } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import type { State } from '../sheet/state'
import { spend } from './ap'
import { hasProperty, weaponAt, weaponsOf } from './weapons'

const RELOAD_AP = { usual: 2, long: 3, topUp: 1 }

export interface Ammo {
  /** The die that is in use, and how many full ones wait behind it. */
  die: SupplyDie
  spare: number
  /** The sizes that it has dropped since it was loaded. */
  fired: number
}

/** Ammo is kept by the weapon's name, so that it stays with the weapon when the list is retyped. */
function keyOf(character: Scored, place: number): string {
  const names = weaponsOf(character).map(({ name }) => fold(name))
  return `${names[place]} ${names.slice(0, place).filter((name) => name === names[place]).length}`
}

/** Every state of a weapon's ammo, from full to empty. A weapon that uses none has none. */
export function ammoStates(weapon: Weapon): Ammo[] {
  const { ammo, ammoDice = hasProperty(weapon, 'belt fed') ? 2 : 1 } = weapon
  if (!ammo) return []
  const sizes = DIE_SIZES.filter((die) => die <= ammo)
  const loaded = Array.from({ length: ammoDice }, (_, used) =>
    sizes.map((die) => ({ die, spare: ammoDice - used - 1 })),
  )
  return [...loaded.flat(), { die: 0 as const, spare: 0 }].map((state, fired) => ({ ...state, fired }))
}

const knownStates = new WeakMap<Weapon, Ammo[]>()

/** Null for a weapon that uses none. */
export function ammoOf(character: Scored, place: number): Ammo | null {
  const weapon = weaponsOf(character)[place]
  if (!weapon?.ammo) return null
  const fired = character.state?.fired?.find((one) => one.weapon === keyOf(character, place))?.sizes ?? 0
  const states = knownStates.get(weapon) ?? ammoStates(weapon)
  knownStates.set(weapon, states)
  return states[Math.min(fired, states.length - 1)] ?? null
}

/** "d8", "d6 +1", "empty" */
export const ammoWords = ({ die, spare }: Ammo) => `${supplyName(die)}${spare ? ` +${spare}` : ''}`

/** The change that leaves a weapon's ammo so many sizes down. */
export function withFired(character: Required<Scored>, place: number, sizes: number): Pick<State, 'fired'> {
  const weapon = keyOf(character, place)
  const others = character.state.fired?.filter((one) => one.weapon !== weapon) ?? []
  return { fired: sizes ? [...others, { weapon, sizes }] : others }
}

interface AmmoChanged {
  who: Id
  weapon: string
  left: Ammo
}

const shotFired = outcome<AmmoChanged & { wasEmpty: boolean }>(
  'shotFired',
  ({ who, weapon, left, wasEmpty }, people) => {
    const now = wasEmpty ? 'was empty already' : left.die ? `is down to ${ammoWords(left)}` : 'is now empty'
    return partyNews(people, [who], 'turn', say`${people.name(who)}’s ${weapon} ${now}`)
  },
)

const reloaded = outcome<AmmoChanged & { ap: number; had: number }>(
  'reloaded',
  ({ who, weapon, left, ap, had }, people) => {
    const text = `${people.name(who)} reloads ${weapon}`
    return { kind: 'turn', text: [text], detail: joined([apWords(ap, had), `Ammo ${ammoWords(left)}`]), seen: text }
  },
)

/** What one attack takes from a weapon. Lack of ammunition stops nothing, and the journal notes it. */
export function useAmmo(world: StarsWorld, who: Id, place: number): void {
  const character = world.character(who)
  const [weapon, before] = [weaponAt(character, place), ammoOf(character, place)]
  if (!before) return
  const isRolled = before.die > 0 && !hasProperty(weapon, 'single shot')
  if (isRolled && rollSupply(world, who, `${weapon.name} ammo`, before.die, true) === before.die) return
  const after = before.die ? alter(world, who, withFired(character, place, before.fired + 1)) : character
  const left = ammoOf(after, place) ?? before
  if (!isRolled || left.spare < before.spare)
    world.report(shotFired, { who, weapon: weapon.name, left, wasEmpty: !before.die })
}

export function reloadAp(weapon: Weapon, { die }: Ammo): number {
  if (die && hasProperty(weapon, 'rounds reload')) return RELOAD_AP.topUp
  return hasProperty(weapon, 'long reload') ? RELOAD_AP.long : RELOAD_AP.usual
}

/** Why a weapon cannot be reloaded now, or null if it can. */
export function whyNoReload(character: StarsCharacter, place: number): string | null {
  const [weapon, ammo] = [weaponAt(character, place), ammoOf(character, place)]
  const whose = `${character.name}’s ${weapon.name}`
  if (!ammo) return `${whose} uses no ammunition.`
  if (!ammo.fired) return `${whose} is fully loaded.`
  if (ammo.die && hasProperty(weapon, 'belt fed')) return `${whose} is belt fed, and is reloaded only when it is empty.`
  return whyHelpless(character)
}

/** The places of the weapons that could be reloaded, the emptiest first. */
export function reloadable(character: StarsCharacter): number[] {
  const dieOf = (place: number) => ammoOf(character, place)?.die ?? 0
  const places = [...character.sheet.weapons.keys()].filter((place) => !whyNoReload(character, place))
  return places.sort((a, b) => dieOf(a) - dieOf(b))
}

export function reload(world: StarsWorld, who: Id, place: number): void {
  const character = world.character(who)
  const [weapon, ammo] = [weaponAt(character, place), ammoOf(character, place)]
  const reason = whyNoReload(character, place)
  if (reason || !ammo) refuse(reason ?? '')
  const ap = world.isFighting(who) ? reloadAp(weapon, ammo) : 0
  const left = ammoOf(alter(world, who, withFired(character, place, 0)), place) ?? ammo
  world.report(reloaded, { who, weapon: weapon.name, left, ap, had: character.state.ap })
  spend(world, who, ap)
}
