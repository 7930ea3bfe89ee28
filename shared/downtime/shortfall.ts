import { sum } from '../engine/dice/table'
import { LIMITS } from '../engine/records/limits'
import { laneKey, lastDayOf, type Block } from '../engine/records/plan'
import { counted, percent } from '../engine/text/phrase'
import type { World } from '../engine/world'
import {
  changing,
  handingOver,
  lasting,
  lengthsFor,
  partOf,
  removing,
  restFor,
  restocking,
  stayingOn,
  withFacility,
  type Fix,
} from './fixes'
import type { Forecast } from './forecast'
import { medicOn } from './medics'
import type { BlockKind, Need } from './rules'
import type { Schedule } from './schedule'
import type { Simulation } from './simulation'

/** Time for a treatment to be tried again, once its patient is over the first try. */
const DAYS_TO_RETRY = 7

/** The first day up to `last` on which a block's patient is no longer with its medic, and the place that they left. */
function parting(world: World, schedule: Schedule, block: Block, last: number) {
  for (let day = block.day + 1; day <= last; day++) {
    if (schedule.hindrance(world, schedule.day(day), block) !== 'apart') continue
    const place = schedule.day(day - 1).places.get(block.who ?? 0)
    const medicStays = place?.id && place === schedule.day(day).places.get(block.medic ?? 0)
    return { day, left: medicStays ? place : null }
  }
  return null
}

/** Ways to go on with a treatment for so many days after its block ends. */
function goingOn(simulation: Simulation, schedule: Schedule, block: Block, days: number): Fix[] {
  const end = lastDayOf(block)
  const longer = { ...block, days: block.days + days }
  // More days would only stretch a test that may have failed already.
  const next = { ...partOf(block, end + 1, days), passed: null }
  const more = block.once ? { ...next, once: false } : longer
  const parts = parting(simulation.world, schedule, block, end + days)
  return [
    changing(`Add ${counted(days, 'day')}`, longer),
    ...(block.once ? [changing('Add a new block', next), changing('Add a new block, tested daily', more)] : []),
    ...(parts?.day === end + 1 ? handingOver(simulation, schedule, block, { ...next, once: false }) : []),
    ...(parts?.left ? [stayingOn(schedule, more, parts.left, parts.day, end + days)] : []),
  ]
}

function endsTooSoon(simulation: Simulation, schedule: Schedule, block: Block, need: Need, share: number) {
  const end = lastDayOf(block)
  const odds = medicOn(simulation, schedule, block, end)?.odds ?? null
  const planned = sum(schedule.blocksIn(block).map(({ days }) => days))
  const usual = Math.max(1, need.days - (odds === null ? planned : 0))
  const lengths = new Set(lengthsFor(usual, odds).map((days) => Math.min(days, LIMITS.days - end)))
  return {
    text:
      odds === null
        ? `This ends on ${schedule.dayText(end)}, ${counted(usual, 'day')} too soon.`
        : `This ends on ${schedule.dayText(end)}, with a ${percent(share)} chance that more is needed.`,
    fixes: [
      ...[...lengths].flatMap((days) => goingOn(simulation, schedule, block, days)),
      ...handingOver(simulation, schedule, block),
    ],
  }
}

/** Why the forecast often ends with a need unmet, though this last block for it has nothing in its way. */
export function shortfall(
  simulation: Simulation,
  schedule: Schedule,
  forecast: Forecast,
  block: Block,
  kind: BlockKind,
  need: Need,
): { text: string; fixes: Fix[] } | null {
  if (!forecast.oftenUnmet.has(laneKey(block)) || schedule.plan.lastDay !== null) return null
  // What holds it up is a problem in its own lane.
  if (need.after?.some((id) => !schedule.plan.blocks.some(({ target }) => target === id))) return null
  const { world } = simulation
  const { name } = world.character(block.who ?? 0)
  const share = forecast.unmet.get(laneKey(block)) ?? 0

  const rests = kind.needsRest ? restFor(simulation, schedule, block) : null
  if (rests) {
    const resting = rests.map((rest) => changing(`${rest.label} on these days`, rest.block))
    return { text: `This does nothing while ${name} takes no rest.`, fixes: [...resting, removing(block)] }
  }
  if (kind.spans && lastDayOf(block) < LIMITS.days) return endsTooSoon(simulation, schedule, block, need, share)

  const risk = `a ${percent(share)} chance that this is never done.`
  const retries = [1, 2].map((tries) => tries * (need.recovery + DAYS_TO_RETRY))
  const others = [...handingOver(simulation, schedule, block), ...restocking(simulation, block)]
  const parts = parting(world, schedule, block, Math.min(schedule.settledFrom, LIMITS.days))
  if (parts?.left) {
    const { left, day } = parts
    const stays = retries.map((days) => stayingOn(schedule, block, left, day, Math.min(day - 1 + days, LIMITS.days)))
    return {
      text: `${name} leaves ${left.name} after ${schedule.dayText(day - 1)}, with ${risk}`,
      fixes: [...stays, ...others],
    }
  }
  // Without rest, a patient never gets well enough for a risky treatment, or for a second try at one.
  const restless = kind.risk ? retries.map((days) => restFor(simulation, schedule, lasting(block, days))) : []
  const resting = restless
    .flatMap((rests) => rests ?? [])
    .map((rest) => changing(`${rest.label} till ${schedule.dayText(lastDayOf(rest.block))}`, rest.block))
  if (restless[0]) return { text: `${name} takes no rest, so there is ${risk}`, fixes: [...resting, ...others] }
  if (kind.risk && !block.pinned && !forecast.likelyDays.has(block.id)) {
    const pinning = changing('Pin it, and take the risk', { ...block, pinned: true })
    return { text: 'No safe day comes for this.', fixes: [pinning] }
  }
  return { text: `There is ${risk}`, fixes: [...others, withFacility(schedule, block)] }
}
