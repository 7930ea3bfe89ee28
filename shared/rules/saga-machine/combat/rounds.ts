import { pausedWith } from '../../../engine/fight/encounters'
import { changeEncounter, firstToAct, isInTheFight, running, seat } from '../../../engine/fight/turns'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import type { TurnRules } from '../../../engine/rule-set'
import { woke } from '../conditions/condition-outcomes'
import { isEndedBy } from '../conditions/condition-rules'
import { die } from '../conditions/conditions'
import { faceDangers } from '../conditions/dangers'
import type { Effect } from '../conditions/effects'
import { expireEffects } from '../conditions/lasting-harm'
import { shuffle } from '../deck/deck'
import type { Saga, SagaWorld } from '../game'
import { isDown, suffers } from '../sheet/scores'
import type { Condition, State } from '../sheet/state'
import { afterChangeOfPace, sectionOf, NO_AP, setAp } from './ap'
import { rollDefense } from './defense'
import { isGrapple } from './grapple'

const SECTIONS = [
  { id: 'fast', label: 'Fast' },
  { id: 'npc', label: 'NPCs' },
  { id: 'slow', label: 'Slow' },
] as const

function readyForRound(world: SagaWorld, who: Id, withDangers: boolean): void {
  if (isDown(world.character(who))) return void world.changeState(who, { ...NO_AP, defenseRoll: null })
  world.changeState(who, { defenseRoll: rollDefense(world, who) })
  if (withDangers) faceDangers(world, who)
  setAp(world, who)
}

function changeTimers(world: SagaWorld, who: Id, change: (effect: Effect) => Partial<Effect>): void {
  const { effects } = world.character(who).state
  if (!effects.some(({ until }) => until === 'turn')) return
  world.changeState(who, {
    effects: effects.map((effect) => (effect.until === 'turn' ? { ...effect, ...change(effect) } : effect)),
  })
}

function meetDoom(world: SagaWorld, who: Id): void {
  const { doomed, dead } = world.character(who).state
  if (doomed && !dead) die(world, who)
}

export function upkeep(world: SagaWorld, who: Id): void {
  faceDangers(world, who)
  meetDoom(world, who)
  countDownRound(world, who)
}

/** Outside a fight nobody has turns, so the round itself counts down an effect that strikes in it. */
export function countDownRound(world: SagaWorld, who: Id): void {
  const recurs = ({ timing }: Effect) => timing?.every === 'round'
  expireEffects(world, who, (effect) => recurs(effect) && effect.until === 'turn' && effect.turns === 1)
  changeTimers(world, who, (effect) => (recurs(effect) ? { turns: effect.turns - 1 } : {}))
}

function wakeIfDue(world: SagaWorld, who: Id): void {
  const until = world.character(who).state.unconscious?.until ?? Infinity
  if (until > world.campaign.minute) return
  world.changeState(who, { unconscious: null })
  world.report(woke, { who })
}

export function timePassed(world: SagaWorld, who: Id): void {
  expireEffects(world, who, ({ until }) => until === 'turn')
  if (world.character(who).state.panics.length) world.changeState(who, { panics: [] })
  wakeIfDue(world, who)
}

export function changePace(world: SagaWorld, who: Id, pace: State['pace']): void {
  const before = world.character(who)
  if (before.side !== 'party') refuse(`${before.name} is an NPC, and NPCs act between the fast and the slow.`)
  if (before.state.pace === pace) refuse(`${before.name} is already taking ${pace} turns.`)
  if (pausedWith(world, who)) refuse(`${before.name} is in a fight that is paused.`)
  world.changeState(who, { pace })
  if (!world.isFighting(who)) return
  if (running(world).acted.includes(who)) refuse(`${before.name} has already acted this round.`)
  world.changeState(who, afterChangeOfPace(before.state))
  seat(world, who)

  // A turn that passes to someone else starts afresh when it comes back.
  const { turn, begun, used = [] } = running(world)
  if (turn === null) return
  const yields =
    pace === 'slow'
      ? turn === who
      : !used.includes(turn) && sectionOf(world.character(turn)) !== 'fast' && isInTheFight(world, who)
  if (yields && firstToAct(world) !== turn) {
    changeEncounter(world, { turn: null, begun: begun.filter((id) => id !== turn) })
  }
}

export const turns: TurnRules<Saga> = {
  sections: SECTIONS,
  section: sectionOf,
  rank: (character) => SECTIONS.findIndex(({ id }) => id === sectionOf(character)),
  getsTurns: (character) => !isDown(character),

  changeSection(world, who, section) {
    if (section === 'fast' || section === 'slow') changePace(world, who, section)
    else refuse(`${world.character(who).name} is a player character, and takes a fast turn or a slow one.`)
  },

  startEncounter(world) {
    shuffle(world)
    for (const who of running(world).order) wakeIfDue(world, who)
  },

  join(world, who) {
    wakeIfDue(world, who)
    readyForRound(world, who, false)
  },

  leave(world, who) {
    meetDoom(world, who)
    expireEffects(world, who, ({ until }) => until === 'turn' || until === 'encounter')
    const character = world.character(who)
    const outlasts = ({ kind, subject }: Condition) =>
      isGrapple({ kind, subject })
        ? false
        : !isEndedBy(kind, 'fightEnd') || (kind === 'prone' && suffers(character, 'cannotMove'))
    world.changeState(who, {
      conditions: character.state.conditions.filter(outlasts),
      panics: [],
      ...NO_AP,
      defenseRoll: null,
    })
  },

  startRound: (world) => world.table.together(running(world).order, (who) => readyForRound(world, who, true)),

  endRound: (world) => running(world).order.forEach((who) => meetDoom(world, who)),

  startTurn: (world, who) => changeTimers(world, who, () => ({ counting: true })),

  endTurn(world, who) {
    expireEffects(world, who, ({ until, counting, turns }) => until === 'turn' && counting && turns === 1)
    changeTimers(world, who, ({ counting, turns }) => ({ counting: false, turns: counting ? turns - 1 : turns }))
  },
}
