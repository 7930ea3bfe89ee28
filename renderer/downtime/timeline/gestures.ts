import { shallowRef } from 'vue'
import { kindOf, needOf } from '@shared/downtime/rules'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { lastDayOf, type Block } from '@shared/engine/records/plan'
import { trackDrag } from '../../ui/drag'
import { scrollAtEdges } from '../../ui/edge-scroll'
import { complain } from '../../ui/notices'
import { usePlanning } from '../planning'
import { blockFrom, usesOf } from '../tools'
import type { Tool } from '../view'

export type Grip = 'whole' | 'start' | 'end'

const clamp = (n: number, least: number, most: number) => Math.max(least, Math.min(most, n))

/** A block moved or stretched by some days, within the year and never to nothing. */
export function shifted(block: Block, grip: Grip, by: number): Pick<Block, 'day' | 'days'> {
  const { day, days } = block
  if (grip === 'whole') return { day: clamp(day + by, 1, LIMITS.days - days + 1), days }
  if (grip === 'end') return { day, days: clamp(days + by, 1, LIMITS.days - day + 1) }
  const start = clamp(day + by, 1, lastDayOf(block))
  return { day: start, days: lastDayOf(block) - start + 1 }
}

/** The day that a point on the screen is in line with. */
export function dayAt(x: number): number {
  const header = document.querySelector<HTMLElement>('[data-days]')
  if (!header) return 1
  const { left, width } = header.getBoundingClientRect()
  return clamp(Math.ceil(((x - left) / width) * Number(header.dataset.days)), 1, LIMITS.days)
}

/** The row under the pointer, and the injury or impairment whose lane it is on. */
function spotAt({ clientX, clientY }: PointerEvent): { who: Id | null; target: Id | null } | null {
  const under = document.elementFromPoint(clientX, clientY)
  const row = under?.closest<HTMLElement>('[data-who]')
  if (!row) return null
  return {
    who: Number(row.dataset.who) || null,
    target: Number(under?.closest<HTMLElement>('[data-target]')?.dataset.target) || null,
  }
}

export function useGestures() {
  const { draft, simulation, world, schedule, selectedId, put } = usePlanning()

  /** Where the pointer is while it carries something that has nowhere to land. */
  const adrift = shallowRef<{ x: number; y: number } | null>(null)

  /** Shows the plan with whatever block `at` gives, and saves that on the drop. */
  function carry(
    down: PointerEvent,
    verb: string,
    at: (event: PointerEvent) => Block | null,
    missed?: (event: PointerEvent) => void,
  ) {
    let carried: Block | null = null
    function move(event: PointerEvent) {
      const block = at(event)
      adrift.value = block ? null : { x: event.clientX, y: event.clientY }
      if (JSON.stringify(block) === JSON.stringify(carried)) return
      carried = block
      draft.value = block && { put: [block] }
    }
    const timeline = document.querySelector('.plan-timeline')
    const edges = timeline && scrollAtEdges(timeline, down, move)
    // It takes the pointer and gives it its cursor. A class on the page would have every block styled again.
    const hand = Object.assign(document.createElement('div'), { className: 'carrying-block' })
    const end = () => {
      edges?.stop()
      draft.value = adrift.value = null
      hand.remove()
    }
    trackDrag(down, {
      start: () => document.body.appendChild(hand).setPointerCapture(down.pointerId),
      move(event) {
        move(event)
        edges?.follow(event)
      },
      async drop(event) {
        edges?.stop()
        if (carried) await put(verb, carried)
        else missed?.(event)
        end()
      },
      cancel: end,
    })
  }

  /** Whether a block could as well be someone else's, or everyone's. */
  const suits = (block: Block, who: Id | null) =>
    !kindOf(world.value, block) || (block.target === null && needOf(world.value, { ...block, who }) !== undefined)

  function dragBlock(down: PointerEvent, block: Block, grip: Grip) {
    const grabbed = dayAt(down.clientX)
    selectedId.value = block.id
    carry(down, grip === 'whole' ? 'Move' : 'Resize', (event) => {
      const spot = grip === 'whole' ? spotAt(event) : null
      const who = spot && suits(block, spot.who) ? spot.who : block.who
      const moved = { ...block, ...shifted(block, grip, dayAt(event.clientX) - grabbed), who }
      const same = moved.day === block.day && moved.days === block.days && who === block.who
      return same ? null : { ...moved, passed: who === block.who ? block.passed : null }
    })
  }

  function dragTool(down: PointerEvent, tool: Tool) {
    const before = schedule.value
    const isFree = (who: Id | null, target: Id | null) => !before.blocksIn({ who, kind: tool.kind, target }).length
    const at = (event: PointerEvent) => {
      const spot = spotAt(event)
      const uses = spot ? usesOf(tool, world.value, spot.who) : []
      const need =
        spot &&
        (uses.find(({ target }) => target === spot.target) ??
          uses.find(({ target }) => isFree(spot.who, target)) ??
          uses[0])
      return need ? blockFrom(tool, simulation.value, before, spot.who, need, dayAt(event.clientX)) : null
    }
    carry(down, 'Add', at, (event) => {
      const spot = spotAt(event)
      if (!spot) return
      if (spot.who === null) complain(`${tool.label} is for one character at a time.`)
      else complain(`${world.value.character(spot.who).name} has nothing that calls for ${tool.label.toLowerCase()}.`)
    })
  }

  return { adrift, dragBlock, dragTool, suits }
}
