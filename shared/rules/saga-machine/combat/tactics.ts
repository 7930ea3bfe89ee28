import { overrideKey } from '../../../engine/dice/table'
import { outcomesOf } from '../../../engine/outcome'
import { isFriendly } from '../../../engine/records'
import { endAHazard, useAnItem } from '../../../fight-forecast/remedies'
import { bestOf, move, type Move, type Scene, type Tactics, type Turn } from '../../../fight-forecast/rules'
import { whyNoReaction, whyOnlyFocus } from '../conditions/conditions'
import { isImpairment } from '../conditions/effects'
import { whyNoStanding } from '../conditions/recovery'
import { focus, stand } from '../conditions/recovery-commands'
import { chanceToPass } from '../dice/odds'
import { poolFor } from '../dice/pool'
import { tested } from '../dice/test-outcomes'
import { isSuccess } from '../dice/tests'
import type { Saga, SagaCharacter } from '../game'
import { needsStaunching, staunchTest, whyNoMedic } from '../healing/healing'
import { staunch } from '../healing/healing-commands'
import { countOf, edgeOf, health, isDown, standing, woundTotal } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { needsReloading, reloadAp, shotsLeft } from './ammunition'
import { costOf, shotsUsed } from './attack'
import { attack, react, reload } from './attack-commands'
import { reactionsOf } from './defense'
import { mayHold } from './grapple'

/** Less a little, since a sum of tenths can fall just short of a half. */
const EVEN_ODDS = 0.499
/** A fight is seldom long enough for a reload to pay for more attacks than this. */
const ATTACKS_PER_LOAD = 3

const isUp = (character: SagaCharacter) => standing(character) === 'up'
const isDying = (character: SagaCharacter) => !character.state.dead && countOf(character, 'dying') > 0

const peril = (character: SagaCharacter) => 10 * countOf(character, 'dying') + countOf(character, 'bleeding')
/** Healing is kept for those past two thirds of their Health. */
const hurt = (character: SagaCharacter) => Math.max(0, woundTotal(character) - (2 / 3) * health(character))

/** Stunned allows nothing else, and Dazed spoils every test. */
const clearHead = ({ self }: Turn<Saga>) =>
  whyOnlyFocus(self) || countOf(self, 'dazed') ? move(focus, { who: self.id }) : null

/** Whoever is nearest to death comes first. */
function staunchWorst({ self, friends }: Scene<Saga>, fits: (one: SagaCharacter) => boolean): Move | null {
  const patient = friends[bestOf(friends.map((one) => (!isDown(one) && fits(one) ? 1 + countOf(one, 'dying') : 0)))]
  if (!patient || whyNoMedic(self, true)) return null
  return move(staunch, { medic: self.id, who: patient.id }, edgeOf(self) > 0)
}

/** In a fight, that is for those with an even chance at it. Anyone else is more use fighting. */
function aidTheDying(turn: Turn<Saga>): Move | null {
  const odds = (patient: SagaCharacter) =>
    chanceToPass(poolFor(turn.self, staunchTest(patient)), staunchTest(patient).tn)
  return turn.friends.some(isDying) ? staunchWorst(turn, (one) => isDying(one) && odds(one) > EVEN_ODDS) : null
}

const getUp = ({ self }: Turn<Saga>) =>
  countOf(self, 'prone') && !whyNoStanding(self) ? move(stand, { who: self.id }) : null

const strike = (self: SagaCharacter, weapon: number, target: SagaCharacter) =>
  move(attack, { attacker: self.id, weapon, who: [target.id], pointBlank: false, single: false, ticks: [] })

/** The first attack of a round is met with a Parry if that beats the usual Dodge, and otherwise with a Dodge. */
function answered(blow: Move, attacker: SagaCharacter, target: SagaCharacter): Move {
  const { defenseRoll } = target.state
  if (target.minion || !defenseRoll || defenseRoll.raised || whyNoReaction(target) || countOf(attacker, 'hidden'))
    return blow
  const [dodge, parry] = reactionsOf(target, defenseRoll)
  const parries = parry?.fixed !== undefined && parry.fixed > (dodge?.bonus ?? 0) + 6
  return move(react, { who: target.id, reaction: parries ? 'parry' : 'dodge' }, false, blow)
}

const isSpent = (self: SagaCharacter, weapon: Weapon) =>
  weapon.shots > 0 && (shotsLeft(self, weapon) ?? 0) < shotsUsed(weapon) && needsReloading(self, weapon)

/** The best does most harm for each AP, its share of a reload included. An attack that is free is made once a turn. */
function attackWithTheBest({ world, self, made, pickTarget, harmTo }: Turn<Saga>): Move | null {
  const target = self.sheet.weapons.length ? pickTarget() : undefined
  if (!target) return null
  const harms = harmTo(target.id)
  const worths = self.sheet.weapons.map((weapon, place) => {
    const { ap } = costOf(world, { who: self.id, weapon })
    const load = isSpent(self, weapon) ? reloadAp(weapon) : 0
    const isAllowed = (load || ap) <= self.state.ap && (ap > 0 || !made.length)
    const attacks = Math.min(ATTACKS_PER_LOAD, Math.max(1, weapon.shots / shotsUsed(weapon)))
    return isAllowed ? (harms[place] ?? 0) / (Math.max(1, ap) + load / attacks) : 0
  })
  const place = bestOf(worths)
  const weapon = self.sheet.weapons[place]
  if (!weapon) return null
  if (isSpent(self, weapon)) return move(reload, { who: self.id, weapon: place })
  return answered(strike(self, place, target), self, target)
}

export const tactics: Tactics<Saga> = {
  advice: [
    'Each keeps their pace, and spends every AP: Focus to clear Stunned and Dazed, aid the Dying (with an item, or a Staunch at even odds or better), use a healing item on the badly hurt, stand, then attack with the weapon that does most, reloading when it pays.',
    'All but minions Dodge or Parry the first attack of a round.',
    'The party spends Edge on a failed Dying test, or a failed Staunch for the Dying.',
    'No Panic is tested, and a ruined limb is never the one that holds the weapon.',
  ],
  meanings: {
    drop: 'Dying, unconscious or dead at any time',
    impairment: 'Lives, with a new card that needs surgery or regrowth',
  },

  canFight: isUp,
  needsSettling: mayHold,
  hasDropped: (character) => !isUp(character) || isDying(character),
  strength: (character) => health(character) - woundTotal(character),
  impairments: ({ state }) => state.effects.filter(isImpairment).map(({ id }) => id),

  attacks: (attacker, target) => attacker.sheet.weapons.map((_, weapon) => strike(attacker, weapon, target)),

  nextMove(turn) {
    const { ap } = turn.self.state
    if (!ap) return null
    return (
      clearHead(turn) ??
      useAnItem(turn, peril, ap) ??
      aidTheDying(turn) ??
      endAHazard(turn) ??
      useAnItem(turn, hurt, ap) ??
      getUp(turn) ??
      attackWithTheBest(turn)
    )
  },

  tend: (scene) => useAnItem(scene, peril) ?? staunchWorst(scene, needsStaunching),

  mightBeSaved: (character) => edgeOf(character) > 0 && isDying(character),

  /** One Edge for a failure, and as many as it takes for one that kills. */
  secondThoughts(world, outcomes) {
    for (const test of outcomesOf(tested, outcomes)) {
      const { who, other, purpose, key, edgeLeft, override } = test
      if (isSuccess(test) || !edgeLeft || !isFriendly(world.character(who))) continue
      const spent = override?.edge ?? 0
      const worthIt =
        purpose === 'dying'
          ? !spent || world.character(who).state.dead
          : purpose === 'medicine' && !spent && isDying(world.character(other ?? who))
      if (worthIt) return { [overrideKey(key)]: { edge: spent + 1 } }
    }
    return null
  },
}
