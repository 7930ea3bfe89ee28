import { takeAction } from '../../../api/commands/actions'
import { canTreat, whyNoMedicine } from '../../../engine/bodies'
import { overrideKey } from '../../../engine/dice/table'
import { outcomesOf, type Outcome } from '../../../engine/outcome'
import { isFriendly } from '../../../engine/records'
import { endAHazard, useAnItem } from '../../../fight-forecast/remedies'
import { bestOf, move, type Move, type Scene, type Tactics, type Turn } from '../../../fight-forecast/rules'
import { removeCondition } from '../conditions/condition-commands'
import { bleedings, isDown, standing, suffers, whyHelpless } from '../conditions/standing'
import { rolled, type Roll } from '../dice/roll-outcomes'
import { whyNoLuck } from '../dice/rolls'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { AID_AP } from '../healing/aid'
import { whyNoKit } from '../healing/dressing'
import { dress, pressure, stabilise, wake } from '../healing/healing-commands'
import { maxDef, maxVit } from '../sheet/scores'
import { heldBy } from '../wounds/wound-types'
import { ammoOf, reloadAp } from './ammo'
import { atStake } from './ap'
import { attackCost } from './attack'
import { attacked } from './attack-outcomes'
import { attack, reload } from './damage-commands'
import { whyNoLine } from './exchange'
import { spendAp } from './round-commands'
import { weaponAt, weaponsOf } from './weapons'

/** The most that Luck can add to a roll. */
const LUCK_DIE = 4
/** A hit that takes more VIT than this at once is rare, so Luck is kept until then. */
const LOW_VIT = 2

const isUp = (character: StarsCharacter) => standing(character) === 'up'
const isDying = (character: StarsCharacter) => suffers(character, 'dying')
const hasLuck = (character: StarsCharacter) => isFriendly(character) && !whyNoLuck(character)

/** Medicine is for those who bleed, or are down to their last VIT. */
function need(character: StarsCharacter): number {
  const { vit } = character.state
  return bleedings(character).length + (vit < maxVit(character) ? Math.max(0, LOW_VIT - vit) : 0)
}

/** The first friend whom `self` could treat, of those who fit. */
const patientOf = ({ self, friends }: Scene<Stars>, fits: (one: StarsCharacter) => boolean) =>
  canTreat(self) ? friends.find((one) => fits(one) && !isDown(one) && !whyNoMedicine(one)) : undefined

/** The rules give it no cost in AP, so in a fight it is charged as other aid is. */
function stabiliseTheDying(scene: Scene<Stars>): Move | null {
  const { world, self } = scene
  const patient = self.state.kit && (self.state.ap >= AID_AP || !world.encounter) && patientOf(scene, isDying)
  if (!patient) return null
  const charge = world.encounter ? move(spendAp, { who: self.id, ap: AID_AP }) : undefined
  return move(stabilise, { medic: self.id, who: patient.id }, hasLuck(self), charge)
}

function dressBleeding(scene: Scene<Stars>): Move | null {
  const bleedingWound = ({ state }: StarsCharacter) => state.wounds.find((wound) => heldBy(wound).includes('bleeding'))
  const patient = whyNoKit(scene.self) ? undefined : patientOf(scene, (one) => Boolean(bleedingWound(one)))
  const wound = patient && bleedingWound(patient)
  return wound ? move(dress, { medic: scene.self.id, who: patient.id, wound: wound.id }) : null
}

function applyPressure(scene: Scene<Stars>): Move | null {
  const patient = patientOf(scene, (one) => bleedings(one).some(({ pressed }) => !pressed))
  return patient ? move(pressure, { by: scene.self.id, who: patient.id }) : null
}

function wakeAFriend(scene: Scene<Stars>): Move | null {
  const sleeper = patientOf(scene, (one) => one.state.vit > 0 && !isUp(one))
  return sleeper ? move(wake, { by: scene.self.id, who: sleeper.id }) : null
}

function reachAir({ friends }: Scene<Stars>): Move | null {
  const who = friends.flatMap((one) => (suffers(one, 'asphyxiating') && !isDown(one) ? one.id : []))
  return who.length ? move(removeCondition, { who, kind: 'asphyxiating' }) : null
}

function take(name: string, { world, self }: Scene<Stars>): Move | null {
  const action = world.rules.actions.common.find((one) => one.name === name)
  return action && action.ap <= self.state.ap ? move(takeAction, { actor: self.id, action, who: [] }) : null
}

const getUp = (turn: Turn<Stars>) => (suffers(turn.self, 'prone') ? take('Stand', turn) : null)

/** The AP to get a weapon ready: none unless it is empty. */
function apToLoad(self: StarsCharacter, place: number): number {
  const ammo = ammoOf(self, place)
  return ammo?.die === 0 ? reloadAp(weaponAt(self, place), ammo) : 0
}

/** With no map, there is a way round full cover. */
function strike(self: StarsCharacter, weapon: number, target: StarsCharacter): Move {
  const opening = whyNoLine(self, target) ? { cover: false } : undefined
  const luckMightSave = target.state.vit <= LOW_VIT && hasLuck(target)
  return move(attack, { attacker: self.id, weapon, who: [target.id], opening }, luckMightSave)
}

/** An empty weapon is reloaded first. It counts for half if that would put its attack off to the next turn. */
function attackWithTheBest({ world, self, made, pickTarget, harmTo }: Turn<Stars>): Move | null {
  const target = made.some(({ command }) => command === attack) ? undefined : pickTarget()
  if (!target) return null
  const { ap } = self.state
  const harms = harmTo(target.id)
  const worths = weaponsOf(self).map((weapon, place) => {
    const [harm = 0, load] = [harms[place], apToLoad(self, place)]
    if (load + attackCost(world, self, weapon).ap <= ap) return harm
    return load && load <= ap ? harm / 2 : 0
  })
  const weapon = bestOf(worths)
  if (weapon < 0) return null
  return apToLoad(self, weapon) ? move(reload, { who: self.id, weapon }) : strike(self, weapon, target)
}

/** None of it is worth the AP that would reopen a wound. */
function useSpareAp(turn: Turn<Stars>): Move | null {
  const { self } = turn
  if (atStake(self).some(({ kind }) => kind === 'reopens')) return null
  const item = useAnItem(turn, need, self.state.ap)
  if (item || self.state.ap < AID_AP) return item
  const isWorn = !self.minion && self.state.def < maxDef(self)
  return applyPressure(turn) ?? wakeAFriend(turn) ?? (isWorn ? take('Reset DEF', turn) : null)
}

/** The rolls on which a life hangs and Luck could be spent, with how far each fell short. */
function closeCalls(world: StarsWorld, outcomes: readonly Outcome[]): { roll: Roll; short: number }[] {
  // An attack is amendable only if its target had Luck to spend, whatever Stress the hit then gave.
  const felling = outcomesOf(attacked, outcomes)
    .slice(0, 1)
    .filter(({ rolls }) => !world.character(rolls[1].who).state.vit)
  const checks = outcomesOf(rolled, outcomes).filter(
    ({ who, purpose }) => (purpose === 'dying' || purpose === 'medicine') && hasLuck(world.character(who)),
  )
  return [
    ...felling.map(({ rolls, margin }) => ({ roll: rolls[1], short: margin })),
    ...checks.map((roll) => ({ roll, short: (roll.target ?? 0) - roll.total })),
  ]
}

export const tactics: Tactics<Stars> = {
  advice: [
    `A turn goes on stabilising the Dying with a kit (for ${AID_AP} AP), dousing a fire, standing, then one attack with the weapon that does most, reloaded if it is empty.`,
    'Spare AP goes on a healing item, pressure, waking a friend or resetting DEF, unless it would reopen a wound.',
    'The party spends Luck where it could pass a Dying or stabilising check, or turn a hit that drops someone.',
    'Every wound is the likeliest for its blow, and nobody is surprised.',
  ],
  meanings: { drop: 'Unconscious or dead at any time', impairment: 'Lives, with a new major wound' },

  canFight: isUp,
  hasDropped: (character) => !isUp(character),
  strength: (character) =>
    character.state.vit ? (character.state.vit - 1) * maxDef(character) + character.state.def : 0,
  impairments: ({ state }) => state.wounds.filter(({ severity }) => severity === 'major').map(({ id }) => id),

  attacks: (attacker, target) => weaponsOf(attacker).map((_, weapon) => strike(attacker, weapon, target)),

  nextMove(turn) {
    if (!turn.self.state.ap || whyHelpless(turn.self)) return null
    return stabiliseTheDying(turn) ?? endAHazard(turn) ?? getUp(turn) ?? attackWithTheBest(turn) ?? useSpareAp(turn)
  },

  tend(scene) {
    if (whyHelpless(scene.self)) return null
    return (
      reachAir(scene) ??
      stabiliseTheDying(scene) ??
      useAnItem(scene, need) ??
      dressBleeding(scene) ??
      applyPressure(scene)
    )
  },

  mightBeSaved: (character) => isDying(character) && hasLuck(character),

  secondThoughts(world, outcomes) {
    const call = closeCalls(world, outcomes).find(({ roll, short }) => short > 0 && short <= LUCK_DIE && !roll.luck)
    return call ? { [overrideKey(call.roll.key)]: { luck: true } } : null
  },
}
