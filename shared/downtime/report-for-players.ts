import { clockText, dateText } from '../engine/clock'
import type { Id } from '../engine/records'
import type { World } from '../engine/world'
import { knownCharacter } from '../players/known'
import { standingText, stayHeading, type StayReport } from './outcomes'

/** A downtime report as plain text for the players. */
export function reportForPlayers(world: World, report: StayReport): string {
  const { from, to, days, unfit } = report
  const { firstDate } = world.campaign
  const member = (id: Id) => knownCharacter(world, id)?.full
  const heading = `${stayHeading(report)}, from ${clockText(from, firstDate)} to ${clockText(to, firstDate)}`
  const told = days.flatMap(({ minute, entries }) => {
    const lines = entries.flatMap(({ who, seen }) => {
      const known = member(who)
      return known && seen?.length ? `- ${known.name}: ${seen.join(', ')}` : []
    })
    return lines.length ? [dateText(minute, firstDate), ...lines].join('\n') : []
  })
  const stillHurt = unfit.flatMap(({ who }) => member(who) ?? []).filter((one) => !world.rules.downtime.isFit(one))
  return [heading, ...told, standingText(stillHurt)].join('\n\n')
}
