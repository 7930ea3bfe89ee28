import { LIMITS } from '../engine/limits'
import { counted, percent } from '../engine/phrase'
import { sum } from '../engine/table'
import type { World } from '../engine/world'
import { changing, handingOver, NEW_FACILITY, removing, stayingOn, type Fix } from './fixes'
import type { Forecast } from './forecast'
import { daysOf, laneKey, lastDayOf, newBlock, REST, type Block } from './plan'
import type { Rehearsal } from './rehearsal'
import type { BlockKind, Need } from './rules'
import type { Schedule } from './schedule'

/** Below this share of runs, a need that goes unmet is bad luck and no fault of the plan. */
const WORTH_TELLING = 0.1
/** Time for a treatment to be tried again, once its patient is over the first try. */
const DAYS_TO_RETRY = 7

/** The first day up to `last` on which a block's patient is no longer with its medic, and the place that she left. */
function parting(world: World, schedule: Schedule, block: Block, last: number) {
  for (let day = block.day + 1; day <= last; day++) {
    if (schedule.hindrance(world, schedule.day(day), block) !== 'apart') continue
    const place = schedule.day(day - 1).places.get(block.who ?? 0)
    const medicStays = place?.id && place === schedule.day(day).places.get(block.medic ?? 0)
    return { day, left: medicStays ? place : null }
  }
  return null
}

function endsTooSoon(
  rehearsal: Rehearsal,
  schedule: Schedule,
  block: Block,
  kind: BlockKind,
  need: Need,
  share: number,
) {
  const { world } = rehearsal
  const end = lastDayOf(block)
  const medic = world.characters.find(block.medic ?? 0)
  const untested = medic && kind.medic?.odds(medic, world.character(block.who ?? 0), block.target) === null
  const planned = sum(schedule.blocksIn(block).map(({ days }) => days))
  const days = Math.min(Math.max(1, need.days - (untested ? planned : 0)), LIMITS.days - end)
  const text = untested
    ? `This ends on day ${end}, ${counted(days, 'day')} too soon.`
    : `This ends on day ${end}, with a ${percent(share)} chance that more is needed.`

  const longer = { ...block, days: block.days + days }
  const parts = parting(world, schedule, block, end + days)
  const another = parts?.day === end + 1 ? handingOver(rehearsal, schedule, block, parts.day, days) : null
  const stay = parts?.left && stayingOn(schedule, longer, parts.left, parts.day, end + days)
  return { text, fix: another ?? stay ?? changing(`Add ${counted(days, 'day')}`, longer) }
}

/** More days of a treatment are no help to someone who rests on none of them. */
function takesNoRest(world: World, schedule: Schedule, block: Block) {
  const { rests } = world.rules.downtime
  const { who, day, days } = block
  const none = rests.at(-1)?.id
  if (who === null || daysOf(block).some((each) => schedule.day(each).rests.get(who) !== none)) return null
  const best = rests.find(({ id }) => id === schedule.day(day).places.get(who)?.rest && id !== none)
  const resting = best && newBlock({ kind: REST, who, day, days, rest: best.id })
  return {
    text: `This does nothing while ${world.character(who).name} takes no rest.`,
    fix: resting ? changing(`${best.label} on these days`, resting) : removing(block),
  }
}

/** Why the forecast often ends with a need unmet, though this last block for it has nothing in its way. */
export function shortfall(
  rehearsal: Rehearsal,
  schedule: Schedule,
  forecast: Forecast,
  block: Block,
  kind: BlockKind,
  need: Need,
): { text: string; fix: Fix } | null {
  const { world } = rehearsal
  const share = forecast.unmet.get(laneKey(block)) ?? 0
  if (share < WORTH_TELLING || schedule.plan.lastDay !== null) return null
  // What holds it up is a problem in its own lane.
  if (need.after?.some((id) => !schedule.plan.blocks.some(({ target }) => target === id))) return null
  const restless = kind.needsRest && takesNoRest(world, schedule, block)
  if (restless) return restless
  if (kind.spans && lastDayOf(block) < LIMITS.days) return endsTooSoon(rehearsal, schedule, block, kind, need, share)

  const risk = `a ${percent(share)} chance that this is never done.`
  const parts = parting(world, schedule, block, Math.min(schedule.settledFrom, LIMITS.days))
  if (parts?.left) {
    const last = Math.min(parts.day - 1 + need.recovery + DAYS_TO_RETRY, LIMITS.days)
    return {
      text: `${world.character(block.who ?? 0).name} leaves ${parts.left.name} after day ${parts.day - 1}, with ${risk}`,
      fix: stayingOn(schedule, block, parts.left, parts.day, last),
    }
  }
  if (kind.risk && !block.pinned && !forecast.likelyDays.has(block.id)) {
    return {
      text: 'No safe day comes for this.',
      fix: changing('Pin it, and take the risk', { ...block, pinned: true }),
    }
  }
  return { text: `There is ${risk}`, fix: handingOver(rehearsal, schedule, block) ?? NEW_FACILITY }
}
