import { computed } from 'vue'
import { isMechanical } from '@shared/engine/bodies'
import { loadOf } from '@shared/downtime/medics'
import type { Problem } from '@shared/downtime/problems'
import { needOf } from '@shared/downtime/rules'
import type { Character, Id } from '@shared/engine/records'
import { covers, laneKey, PLACE, REST, sameLane, type Block, type Lane } from '@shared/engine/records/plan'
import { capitalised } from '@shared/engine/text/phrase'
import type { TimelineSpan, Tool } from '../view'
import type { Board } from './board'
import { blockFace, spanFace, type BlockFace, type SpanFace } from './faces'

/** One line of the timeline, with all that it shows. */
export interface ShownLane {
  key: string
  /** Null for a line that takes no blocks. */
  lane: Lane | null
  /** The injury or impairment, and what is done about it. */
  title: string
  label: string
  slight?: boolean
  blocks: BlockFace[]
  marks: SpanFace[]
  problems: Problem[]
}

function marked(board: Board, key: string, label: string, marks: TimelineSpan[]): ShownLane {
  const faces = marks.filter(({ day }) => day <= board.days).map((mark) => spanFace(board, mark))
  return { key, lane: null, title: '', label, blocks: [], marks: faces, problems: [] }
}

const shown = (board: Board, lane: Lane, label: string, marks: TimelineSpan[] = []): ShownLane => ({
  ...marked(board, laneKey(lane), label, marks),
  lane,
  blocks: board.schedule.blocksIn(lane).map((block) => blockFace(board, block)),
  problems: board.problems.filter((problem) => sameLane(problem.lane, lane)),
})

type Filler = Pick<Tool, 'label' | 'short' | 'look'>

/** A lane whose days with no block show what they come to: the default, Everyone's block or the character's place. */
function filled(board: Board, lane: Lane, label: string, fillerOn: (day: number) => Filler | undefined): ShownLane {
  const own = board.schedule.blocksIn(lane)
  const marks = board.schedule
    .stretches(board.days, (day) => (own.some((block) => covers(block, day)) ? undefined : fillerOn(day)))
    .flatMap(({ value, ...span }): TimelineSpan[] => {
      if (!value) return []
      const explain = `${value.label}, unless a block says otherwise`
      return [{ ...span, look: value.look, texts: [value.short ?? value.label], explain }]
    })
  return shown(board, lane, label, marks)
}

const TOGETHER: Filler = { label: 'With the party', look: 'place' }

/** Where a character is and how they rest, or with null where everyone is. */
export function whereabouts(board: Board, who: Id | null): ShownLane[] {
  const { tools, schedule } = board
  const rest = filled(board, { who, kind: REST, target: null }, 'Rest', (day) => {
    const id = who === null ? schedule.plan.rest : schedule.day(day).rests.get(who)
    return tools.find((tool) => tool.rest === id)
  })
  if (!schedule.plan.places.length) return [rest]
  const place = filled(board, { who, kind: PLACE, target: null }, 'Place', (day) => {
    const id = schedule.day(day).places.get(who ?? 0)?.id
    return id ? tools.find((tool) => tool.place === id) : TOGETHER
  })
  return [place, rest]
}

/** The wait for a day on which it can be done, then what follows it. Nothing follows what most runs leave undone. */
function following({ view, forecast, schedule, world }: Board, patient: Character, block: Block): TimelineSpan[] {
  const tested = forecast?.likelyDays.get(block.id)
  if (!tested || (forecast?.unmet.get(laneKey(block)) ?? 0) > 0.5) return []
  const likely = Math.max(block.day, tested)
  const wait: TimelineSpan = {
    day: block.day + 1,
    days: likely - block.day,
    look: 'none',
    texts: [`Likely ${schedule.dayText(likely)}`, capitalised(schedule.dayText(likely))],
    explain: `It waits until it is safe and its medic is free, which is likely to be ${schedule.dayText(likely)}`,
  }
  return [...(wait.days ? [wait] : []), ...view.aftermath(patient, block.target, likely, world.campaign)]
}

function treatments(board: Board, patient: Character): ShownLane[] {
  const { world, view, schedule, savedSchedule } = board
  return world.rules.downtime.kinds.flatMap((kind) => {
    const laneFor = (target: Id | null) => ({ who: patient.id, kind: kind.id, target })
    const needs = kind.needs(patient, world)
    if (!needs.length)
      return savedSchedule.blocksIn(laneFor(null)).length ? [shown(board, laneFor(null), kind.label)] : []
    return needs.map(({ target, title }) => {
      const lane = laneFor(target)
      const marks = kind.spans ? [] : schedule.blocksIn(lane).flatMap((block) => following(board, patient, block))
      return { ...shown(board, lane, kind.label, marks), title, slight: view.isSlight?.(patient, target) }
    })
  })
}

const underWay = (board: Board, patient: Character): ShownLane[] =>
  board.view.underWay(patient, board.world.campaign).map(({ target, title, label, marks }) => ({
    ...marked(board, `under way ${target}`, label, marks),
    title,
    slight: board.view.isSlight?.(patient, target),
  }))

function duties(board: Board, medic: Character): ShownLane[] {
  const { world, schedule, savedSchedule, days } = board
  return world.rules.downtime.kinds.flatMap((kind) => {
    const isTheirs = (block: Block) => block.medic === medic.id && block.kind === kind.id && needOf(world, block)
    if (!kind.medic?.capacity || !savedSchedule.plan.blocks.some(isTheirs)) return []
    const loadOn = (day: number) => {
      const { patients, most, waiting } = loadOf(world, schedule.day(day), medic, kind)
      return patients.length + waiting ? `${patients.length} of ${most}${waiting ? `, ${waiting} waiting` : ''}` : ''
    }
    const marks = schedule.stretches(days, loadOn).flatMap(({ value, ...span }): TimelineSpan[] => {
      const texts = [value, value.replace(/,.*/, ''), value.replace(/ .*/, '')]
      return value ? [{ ...span, look: 'duty', texts, explain: `Patients: ${value}` }] : []
    })
    return [marked(board, `duty ${kind.id}`, 'Patients', marks)]
  })
}

export const lanesOf = (board: Board, patient: Character): ShownLane[] => [
  ...whereabouts(board, patient.id).filter(
    ({ lane, blocks }) => lane?.kind !== REST || blocks.length || !isMechanical(patient.sheet.body),
  ),
  ...treatments(board, patient),
  ...underWay(board, patient),
  ...duties(board, patient),
]

/** A lane that shows the same as before stays the same object, so a drag redraws only the lanes that it changes. */
export function steadyLanes(lanes: () => ShownLane[]) {
  const byContent = computed<Map<string, ShownLane>>((before) => {
    const entries = lanes().map((lane) => [JSON.stringify(lane), lane] as const)
    return new Map(entries.map(([content, lane]) => [content, before?.get(content) ?? lane]))
  })
  return computed(() => [...byContent.value.values()])
}
