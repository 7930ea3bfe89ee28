import { ageEffects, sufferRound } from '../../../engine/actions/timed-effects'
import type { DecisionKind } from '../../../engine/dice/table'
import { running } from '../../../engine/fight/turns'
import type { Id } from '../../../engine/records'
import { whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import type { TurnRules } from '../../../engine/rule-set'
import { bleed, checkForLife, setPressed } from '../conditions/dangers'
import { bleedings, isDown, whyHelpless } from '../conditions/standing'
import { countDown, endTimers, expireOn, startTimers } from '../conditions/timers'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { dress, loseDressing, woundInHand } from '../healing/dressing'
import { ROUNDS_IN_A_MINUTE } from '../names'
import { alter, resetDef } from '../sheet/alter'
import { fullAp } from '../sheet/scores'
import type { Dressing } from '../sheet/state'
import { atStake, spend, type Stake } from './ap'
import { endHolds, struggle } from './grapple'
import { AMBUSH_BONUS, initiativeLeader, rollInitiative } from './initiative'

export interface ApDue {
  /** The AP that is left. */
  ap: number
  stakes: Stake[]
  /** An unfinished dressing that has had no AP this turn. */
  dressing: Dressing | null
}

/** The AP that was spent and nobody recorded: on the dressing if one is named, and otherwise on anything. */
const howMuchAp: DecisionKind<ApDue, number> = {
  type: 'ap',
  answer: whole('AP', 0, LIMITS.score),
  fallback: () => 0,
}

/** Asks only where the number could change something. */
function settleAp(world: StarsWorld, who: Id): void {
  const { table } = world
  const ask = (character: StarsCharacter, dressing: Dressing | null) =>
    table.decide(table.key(who, howMuchAp.type), howMuchAp, who, {
      ap: character.state.ap,
      stakes: atStake(character),
      dressing,
    })

  const medic = world.character(who)
  const { dressing } = medic.state
  if (dressing && !dressing.worked && medic.state.ap && !whyHelpless(medic) && woundInHand(world, medic)) {
    const points = ask(medic, dressing)
    if (points) dress(world, who, dressing.patient, dressing.wound, points)
  }

  const character = world.character(who)
  if (character.state.spent === 0 && atStake(character).length) spend(world, who, ask(character, null))
}

/** What the end of a turn does to the body. The clock stands still in a fight, so its rounds make the minutes. */
function suffer(world: StarsWorld, who: Id): void {
  bleed(world, who)
  sufferRound(world, who)
  if (running(world).round % ROUNDS_IN_A_MINUTE === 0) ageEffects(world, who, 1)
}

function enter(world: StarsWorld, who: Id, arriving: Id[], startedIt: boolean): void {
  const leader = initiativeLeader(world, who, arriving)?.state
  const { initiative, ambusher } = leader ?? { initiative: rollInitiative(world, who, startedIt), ambusher: startedIt }
  alter(world, who, {
    initiative,
    ambusher,
    hadTurn: false,
    ap: fullAp(world.character(who)),
    spent: 0,
    dressing: null,
  })
}

export const turns: TurnRules<Stars> = {
  sections: [{ id: 'all', label: 'Initiative' }],
  startersGain: `Those who start a fight add ${AMBUSH_BONUS} to their Initiative roll, and win ties.`,
  section: () => 'all',
  // Half a point breaks a tie for those who started it, and can never overtake a higher total.
  rank: ({ state }) =>
    state.initiative === null ? Number.MAX_SAFE_INTEGER : -state.initiative - Number(state.ambusher) / 2,
  changeSection: () => refuse('Everyone acts in one order of initiative.'),
  getsTurns: (character) => !isDown(character),

  startEncounter: (world, initiators) =>
    world.table.together(running(world).order, (who) =>
      enter(world, who, running(world).order, initiators.includes(who)),
    ),

  join: (world, who, arriving) => enter(world, who, arriving, false),

  leave(world, who) {
    endTimers(world, who)
    endHolds(world, who)
    loseDressing(world, who, 'unfinished')
    for (const { id, pressed } of bleedings(world.character(who))) if (pressed) setPressed(world, who, id, false)
    alter(world, who, { initiative: null, ambusher: false, hadTurn: false, ap: 0, spent: 0 })
    resetDef(world, who)
  },

  startRound() {},

  // Those who have fled or surrendered get no turn, so what it would have done to their bodies is done now.
  endRound(world) {
    const { order, withdrawn, begun, acted } = running(world)
    const missed = order.filter((who) => withdrawn[who] && !acted.includes(who) && !isDown(world.character(who)))
    world.table.together(missed, (who) => {
      if (!begun.includes(who)) {
        startTimers(world, who)
        checkForLife(world, who)
      }
      suffer(world, who)
      countDown(world, who)
    })
  },

  startTurn(world, who) {
    expireOn(world, who, 'turn')
    const character = world.character(who)
    const { dressing } = character.state
    alter(world, who, {
      ap: fullAp(character),
      spent: 0,
      hadTurn: true,
      dressing: dressing && { ...dressing, worked: false },
    })
    startTimers(world, who)
    checkForLife(world, who)
    struggle(world, who)
  },

  endTurn(world, who) {
    settleAp(world, who)
    suffer(world, who)
    const character = world.character(who)
    if (!character.state.dressing?.worked || !woundInHand(world, character)) loseDressing(world, who, 'skipped')
    countDown(world, who)
  },
}
