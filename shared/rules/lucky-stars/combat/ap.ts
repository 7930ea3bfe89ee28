import type { Id } from '../../../engine/records'
import { listed } from '../../../engine/text/phrase'
import { retched } from '../conditions/condition-outcomes'
import { longerOf } from '../conditions/condition-rules'
import { gainStress } from '../conditions/conditions'
import { conditionOf, suffers } from '../conditions/standing'
import { checkOf } from '../dice/pool'
import { rollCheck, rollPlain } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { reopened } from '../healing/healing-outcomes'
import { alter, alterCondition, alterWound } from '../sheet/alter'
import { canReopen, scarName, STRAIN_AP } from '../wounds/wound-types'

const SICK_AP = 2
const SICK_TARGET = 10

function sickCheck(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  const sick = conditionOf(character, 'sick')
  if (!sick) return
  if (rollCheck(world, who, 'sick', checkOf(character, 'fort', SICK_TARGET), { title: 'Sick check' }).success) return
  const rounds = rollPlain(world, who, 'rounds', 'Rounds retching', { sides: 4, plus: -1, least: 1 }).total
  const bout = { rounds, counting: false }
  const retching = sick.retching ? longerOf(sick.retching, bout) : bout
  alterCondition(world, who, sick.id, { retching, timer: sick.timer && longerOf(sick.timer, retching) })
  world.report(retched, { who, rounds })
  gainStress(world, who, 'Sick')
}

function strain(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  if (suffers(character, 'crippled')) gainStress(world, who, 'Crippled')
  for (const wound of character.state.wounds.filter(canReopen)) {
    alterWound(world, who, wound.id, { dressed: false, pressed: false, healDaysAssumed: undefined })
    world.report(reopened, { who, wound })
  }
}

/** AP is counted only in a fight. It goes a point at a time, and lack of it stops nothing. */
export function spend(world: StarsWorld, who: Id, points: number): void {
  if (!world.isFighting(who)) return
  for (let point = 0; point < points; point++) {
    const { ap, spent } = world.character(who).state
    alter(world, who, { ap: Math.max(0, ap - 1), spent: spent + 1 })
    if (spent + 1 === SICK_AP) sickCheck(world, who)
    if (spent + 1 === STRAIN_AP) strain(world, who)
  }
}

export interface Stake {
  /** The AP in a round that sets it off. */
  at: number
  kind: 'sick' | 'crippled' | 'reopens'
  /** "reopens the major puncture" */
  words: string
}

/** What spending `points` more would set off. */
export function atStake(character: StarsCharacter, points = character.state.ap): Stake[] {
  const { spent, wounds } = character.state
  const tender = wounds.filter(canReopen).map(scarName)
  const stakes: (Stake | false)[] = [
    suffers(character, 'sick') && { at: SICK_AP, kind: 'sick', words: `calls for FORT against ${SICK_TARGET} (Sick)` },
    suffers(character, 'crippled') && { at: STRAIN_AP, kind: 'crippled', words: 'costs 1 Stress (Crippled)' },
    tender.length > 0 && { at: STRAIN_AP, kind: 'reopens', words: `reopens the ${listed(tender)}` },
  ]
  return stakes.filter((stake) => stake !== false).filter(({ at }) => spent < at && at <= spent + points)
}

/** The warning that belongs beside anything that would spend these points. */
export function reopeningWarning(character: StarsCharacter, points: number): string | undefined {
  const stake = atStake(character, points).find(({ kind }) => kind === 'reopens')
  return stake && `${character.name}’s third AP this round ${stake.words}.`
}
