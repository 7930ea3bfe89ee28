import type { Forecast } from '@shared/downtime/forecast'
import { covers, laneKey, PLACE, REST, sameLane, stretches, type Block, type Lane } from '@shared/downtime/plan'
import { needOf } from '@shared/downtime/rules'
import type { Schedule } from '@shared/downtime/schedule'
import type { Character, Id } from '@shared/engine/records'
import type { World } from '@shared/engine/world'
import type { DowntimeView, Mark, Tool } from '../view'

export interface ShownLane {
  key: string
  /** Null for a line that takes no blocks. */
  lane: Lane | null
  /** The injury or impairment, and what is done about it. */
  title: string
  label: string
  blocks: Block[]
  marks: Mark[]
}

export interface Board {
  view: DowntimeView
  tools: Tool[]
  world: World
  schedule: Schedule
  forecast: Forecast | null
  days: number
  /** Lanes come and go with these, and not with a drag, or rows would move under the pointer. */
  savedBlocks: Block[]
}

function shown({ schedule }: Board, lane: Lane, label: string, title = '', marks: Mark[] = []): ShownLane {
  const blocks = schedule.plan.blocks.filter((block) => sameLane(block, lane)).sort((a, b) => a.day - b.day)
  return { key: laneKey(lane), lane, title, label, blocks, marks }
}

/** What the days with no block of her own come to: the default, Everyone's block or her place. */
function fillers(
  own: ShownLane,
  days: number,
  toolOn: (day: number) => Pick<Tool, 'label' | 'short' | 'look'> | undefined,
): ShownLane {
  const free = (day: number) => !own.blocks.some((block) => covers(block, day))
  const marks = stretches(days, (day) => (free(day) ? toolOn(day) : undefined)).flatMap(({ value, ...span }): Mark[] =>
    value
      ? [
          {
            ...span,
            look: value.look,
            text: value.short ?? value.label,
            explain: `${value.label}, unless a block says otherwise`,
          },
        ]
      : [],
  )
  return { ...own, marks }
}

const TOGETHER = { label: 'With the party', look: 'place' } as const

function whereabouts(board: Board, who: Id | null): ShownLane[] {
  const { tools, schedule, days } = board
  const restOn = (day: number) => (who === null ? schedule.plan.rest : schedule.day(day).rests.get(who))
  const placeOn = (day: number) => schedule.day(day).places.get(who ?? 0)?.id
  const rest = fillers(shown(board, { who, kind: REST, target: null }, 'Rest'), days, (day) => {
    const id = restOn(day)
    return tools.find((tool) => tool.rest === id)
  })
  if (!schedule.plan.places.length) return [rest]
  const place = fillers(shown(board, { who, kind: PLACE, target: null }, 'Place'), days, (day) => {
    const id = placeOn(day)
    return id ? tools.find((tool) => tool.place === id) : TOGETHER
  })
  return [place, rest]
}

export const everyonesLanes = (board: Board) => whereabouts(board, null)

/** The wait for a safe day, then what follows the treatment. */
function following({ view, forecast }: Board, patient: Character, block: Block): Mark[] {
  const likely = block.pinned ? block.day : Math.max(block.day, forecast?.likelyDays.get(block.id) ?? 0)
  const explain = `It waits for a safe day, which is likely to be day ${likely}`
  const wait: Mark[] =
    likely > block.day
      ? [
          {
            day: block.day + 1,
            days: likely - block.day,
            look: 'none',
            text: likely - block.day > 1 ? `Likely day ${likely}` : `Day ${likely}`,
            explain,
          },
        ]
      : []
  return [...wait, ...view.aftermath(patient, block.target, likely)]
}

function duties({ world, schedule, days, savedBlocks }: Board, medic: Character): ShownLane[] {
  return world.rules.downtime.kinds.flatMap((kind): ShownLane[] => {
    const most = kind.medic?.capacity?.(medic)
    const hers = (block: Block) => block.medic === medic.id && block.kind === kind.id && needOf(world, block)
    if (most === undefined || !savedBlocks.some(hers)) return []
    const marks = stretches(days, (day) => schedule.day(day).due.get(kind.id)?.filter(hers).length ?? 0).flatMap(
      ({ value, ...span }): Mark[] => (value ? [{ ...span, look: 'duty', text: `${value} of ${most}` }] : []),
    )
    return [{ key: `duty ${kind.id}`, lane: null, title: '', label: 'Patients', blocks: [], marks }]
  })
}

export function lanesOf(board: Board, patient: Character): ShownLane[] {
  const { world, view } = board
  const treatments = world.rules.downtime.kinds.flatMap((kind) => {
    const laneFor = (target: Id | null) => ({ who: patient.id, kind: kind.id, target })
    const needs = kind.needs(patient, world)
    const leftOver = board.savedBlocks.some((block) => sameLane(block, laneFor(null)))
    if (!needs.length) return leftOver ? [shown(board, laneFor(null), kind.label)] : []
    return needs.map(({ target, title }) => {
      const lane = shown(board, laneFor(target), kind.label, title)
      return kind.spans ? lane : { ...lane, marks: lane.blocks.flatMap((block) => following(board, patient, block)) }
    })
  })
  const underWay = view
    .underWay(patient, world.campaign.minute)
    .map((line, i): ShownLane => ({ ...line, key: `under way ${i}`, lane: null, blocks: [] }))
  return [...whereabouts(board, patient.id), ...treatments, ...underWay, ...duties(board, patient)]
}

/** Where some days lie along a lane. */
export const spanStyle = ({ day, days }: Pick<Block, 'day' | 'days'>) => ({
  left: `calc(${day - 1} * var(--day-w) + 2px)`,
  width: `max(4px, ${days} * var(--day-w) - 3px)`,
})
