import { reportFate } from '../engine/death'
import { outcome, type OutcomeKind } from '../engine/outcome'
import type { Character, Id } from '../engine/records'
import { say, toned } from '../engine/text/phrase'
import type { World } from '../engine/world'

interface Written {
  who: Id
  subject: string
  was: string | null
  now: string | null
}

const written = outcome<Written>('injuryWritten', ({ who, subject, was, now }, people) => ({
  kind: now ? 'harm' : 'healing',
  text: !now
    ? say`${people.name(who)}’s ${toned('heal', was ?? '')} is struck out`
    : was
      ? say`${people.name(who)}’s ${was} is changed to ${toned('wound', now)}`
      : say`${toned('wound', now)} is written in for ${people.name(who)}`,
  detail: subject ? [subject] : undefined,
  quiet: true,
}))

const injuryWritten: OutcomeKind<Written> = { ...written, incidental: true }

/** Puts into the journal the injuries and deaths that were typed, imported, changed or removed, and never played. */
export function recordWritten(world: World, before: Character | null, after: Character): Character {
  if (after.kind === 'template') return after
  const had = before ? world.rules.injuries(before) : []
  const has = world.rules.injuries(after)
  for (const [id, { subject }] of new Map([...had, ...has].map((injury) => [injury.id, injury]))) {
    const [was = null, now = null] = [had, has].map((list) => list.find((injury) => injury.id === id)?.name)
    if (was !== now) world.report(injuryWritten, { who: after.id, subject, was, now })
  }
  if (before) reportFate(world, before, after)
  return after
}
