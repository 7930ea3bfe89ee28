import type { Character } from '../engine/records'
import { lastDayOf } from '../engine/records/plan'
import { capitalised } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { knownCharacter } from '../players/known'
import type { Entry } from '../players/phone-rules'
import { kindOf } from './rules'
import type { Schedule } from './schedule'

const MOST_ENTRIES = 40

/** One character's part in the plan, in order of days: rests, treatments, and whom they treat. */
export function planForPlayer(world: World, schedule: Schedule, character: Character): Entry[] {
  const { id } = character
  if (!schedule.party.includes(id)) return []
  const from = (day: number) => `from ${schedule.dayText(day)}`

  const { settledFrom } = schedule
  const restOn = (day: number) => world.rules.downtime.rests.find((rest) => rest.id === schedule.day(day).rests.get(id))
  const titleOn = (day: number) =>
    [restOn(day)?.label, schedule.day(day).places.get(id)?.name].filter(Boolean).join(', ')
  // Plain rest goes on after the plan's last block, so the last stretch has no end.
  const rests = schedule.stretches(settledFrom, titleOn).map(({ day, days, value }, i, { length }) => ({
    day,
    title: value,
    when: i === length - 1 ? from(day) : schedule.dayText(day, lastDayOf({ day, days })),
    detail: restOn(day)?.effect,
  }))

  const treatments = schedule.plan.blocks.flatMap((block) => {
    const kind = kindOf(world, block)
    if (!kind || block.who === null || (block.who !== id && block.medic !== id)) return []
    const patient = block.who === id ? character : knownCharacter(world, block.who)?.full
    if (!patient) return []
    const medic = block.medic === null || block.medic === id ? null : knownCharacter(world, block.medic)
    const need = block.target !== null && kind.needs(patient, world).find(({ target }) => target === block.target)
    return {
      day: block.day,
      title: need ? `${kind.label}: ${need.title}` : kind.label,
      when: kind.spans || block.pinned ? schedule.dayText(block.day, lastDayOf(block)) : from(block.day),
      detail: patient.id !== id ? `You treat ${patient.name}` : medic ? `By ${medic.name}` : undefined,
    }
  })

  return [...rests, ...treatments]
    .sort((a, b) => a.day - b.day)
    .slice(0, MOST_ENTRIES)
    .map(({ title, when, detail }) => ({ title, value: capitalised(when), detail }))
}
