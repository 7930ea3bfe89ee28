import { z } from 'zod'
import { nightsIn } from '../engine/clock'
import type { DecisionKind } from '../engine/dice/table'
import type { Id } from '../engine/records'
import { listed } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { planOf } from './editing'
import { Schedule } from './schedule'

/** In place of a kind of rest: each takes what the plan gives them. */
export const AS_PLANNED = 'planned'

export interface NightDue {
  from: number
  minutes: number
}

export const nightsRest: DecisionKind<NightDue, string> = {
  type: 'night',
  answer: z.string({ error: 'Say what kind of rest it was.' }),
  fallback: () => AS_PLANNED,
}

/** The question is about no one character. */
const EVERYONE = 0

export const askRest = ({ table, campaign }: World, minutes: number): string =>
  table.decide(table.key(EVERYONE, 'night'), nightsRest, EVERYONE, { from: campaign.minute, minutes })

/** What the GM should know before naming one kind of rest for everyone. */
export interface RestOutlook {
  /** "Ada: safe rest. Bo and Cy: no rest." Null if the plan has nothing of its own to say. */
  planned: string | null
  /** "Ada can have nothing better than rough rest at Camp." */
  limits: string[]
}

export function restOutlook(world: World, minutes: number): RestOutlook {
  const { rests } = world.rules.downtime
  const plan = planOf(world)
  const schedule = new Schedule(world, plan)
  const days = Array.from({ length: nightsIn(world.campaign.minute, minutes) }, (_, i) => schedule.day(i + 1))
  const label = (rest?: string) => rests.find(({ id }) => id === rest)?.label.toLowerCase()
  const names = (ids: Id[]) =>
    listed(
      ids.map((id) => world.character(id).name),
      6,
    )

  const course = (who: Id) => [...new Set(days.map((day) => label(day.rests.get(who))))].join(', then ')
  const courses = [...Map.groupBy(schedule.party, course)]
  const isPlain = courses.every(([words]) => words === label(rests[0].id))
  const planned = courses.map(([words, who]) => `${courses.length > 1 ? names(who) : 'Everyone'}: ${words}.`)

  const limits = plan.places.flatMap((place) => {
    const there = schedule.party.filter((who) => days.some(({ places }) => places.get(who)?.id === place.id))
    if (!there.length || place.rest === rests[0].id) return []
    return `${names(there)} can have nothing better than ${label(place.rest)} at ${place.name}.`
  })
  return { planned: isPlain ? null : planned.join(' '), limits }
}
