import { MapPin, TimerOff } from '@lucide/vue'
import { effectEnds } from '@shared/downtime/effects'
import { bestOf, candidates } from '@shared/downtime/medics'
import { kindOf, type Need } from '@shared/downtime/rules'
import type { Schedule } from '@shared/downtime/schedule'
import type { Simulation } from '@shared/downtime/simulation'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { covers, newBlock, PLACE, REST, type Block } from '@shared/engine/records/plan'
import type { World } from '@shared/engine/world'
import type { DowntimeView, Tool } from './view'

const USUAL_DAYS: Record<string, number> = { [REST]: 2, [PLACE]: 7 }

const EFFECT_ENDS: Tool = {
  label: 'Effect ends',
  short: 'Ends',
  hint: 'As that day starts',
  icon: TimerOff,
  look: 'act',
  kind: effectEnds.id,
  rare: true,
}

/** The rests, the game's treatments and the plan's places. */
export function allTools(view: DowntimeView, { world, plan }: Simulation): Tool[] {
  const { rests } = world.rules.downtime
  return [
    ...rests.map(({ id, label, short, effect }, i): Tool => {
      const look = i === 0 ? 'best' : i === rests.length - 1 ? 'none' : 'middling'
      return { label, short, hint: effect, icon: view.restIcons[i] ?? MapPin, look, kind: REST, rest: id }
    }),
    ...view.tools,
    EFFECT_ENDS,
    ...plan.places.map(({ id, name, rest }): Tool => {
      const hint = rests.find((other) => other.id === rest)?.label ?? ''
      return { label: name, short: name, hint, icon: MapPin, look: 'place', kind: PLACE, place: id }
    }),
  ]
}

export function toolOf(tools: Tool[], world: World, block: Block): Tool | undefined {
  return tools.find(
    ({ kind, rest = null, place = null, fits }) =>
      kind === block.kind &&
      rest === block.rest &&
      place === block.place &&
      (!fits || (block.who !== null && fits(world.character(block.who), block.target))),
  )
}

/** What a tool could do for a character, or with null for everyone. */
export function usesOf(tool: Tool, world: World, who: Id | null): Need[] {
  const kind = kindOf(world, tool)
  if (!kind) return [{ target: null, title: '', days: USUAL_DAYS[tool.kind] ?? 1, recovery: 0 }]
  if (who === null) return []
  const patient = world.character(who)
  return kind.needs(patient, world).filter(({ target }) => tool.fits?.(patient, target) ?? true)
}

/** A new block with the best medic for it. Without a day, it takes the first that is free in its lane. */
export function blockFrom(
  tool: Tool,
  simulation: Simulation,
  schedule: Schedule,
  who: Id | null,
  need: Need,
  on?: number,
): Block {
  const lane = { who, kind: tool.kind, target: need.target }
  const others = kindOf(simulation.world, tool)?.spans === false ? [] : schedule.blocksIn(lane)
  let day = on ?? 1
  while (on === undefined && day < LIMITS.days && others.some((other) => covers(other, day))) day++
  const medics = candidates(simulation, schedule, lane, day)
  return newBlock({
    ...lane,
    day,
    days: Math.min(need.days, LIMITS.days - day + 1),
    rest: tool.rest ?? null,
    place: tool.place ?? null,
    medic: (bestOf(medics) ?? medics[0])?.medic.id ?? null,
  })
}
