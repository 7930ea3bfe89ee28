import type { z } from 'zod'
import { order } from '../api/command'
import { joinEncounter, startEncounter } from '../api/commands/encounter'
import { livingParty } from '../engine/clock'
import { capitalised } from '../engine/phrase'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { roleOf, type RosterEntry } from '../roster/roster-entry'
import { readWanted, whyNotWanted } from '../roster/search'
import { looksNumeric } from './deed-words'
import type { Reading } from './jots'
import { answeringTo, singularsOf } from './names'

type Newcomers = z.input<typeof joinEncounter.input>

/** With no fight running, they start one with the party. */
function bringing(world: World, words: string, newcomers: Newcomers, explain: string): Reading {
  if (world.encounter) return { label: `Add ${words}`, explain, order: order(joinEncounter, newcomers) }
  const party = livingParty(world).flatMap(({ id, away }) => (away ? [] : id))
  const who = [...party, ...(newcomers.who ?? [])]
  return { label: `Start a fight with ${words}`, explain, order: order(startEncounter, { ...newcomers, who }) }
}

/** "add 5 ganger", "add gangers x3", "add mother brine" */
export function readAdd(typed: string, world: World, roster: RosterEntry[]): Reading[] {
  const [, asked] = /^add (.+)$/i.exec(typed) ?? []
  if (!asked) return []
  const wanted = readWanted(asked, roster)
  const { name, count } = wanted
  if (looksNumeric(name.split(' ')[0] ?? '') && count === 1 && !answeringTo(name, roster).length) {
    refuse('The number of creatures must be a whole number, such as “add 5 ganger”.')
  }
  const problem = whyNotWanted(wanted)
  if (problem) refuse(problem)
  if (!name) refuse('Add the creature’s name, as in “add 5 ganger”.')

  const free = roster.filter(
    ({ id, kind, archived }) => !archived && (kind === 'template' || (count === 1 && !world.isFighting(id))),
  )
  const found = [name, ...singularsOf(name)].map((spelling) => answeringTo(spelling, free)).find(({ length }) => length)
  const copies = (stem: string) => (count > 1 ? `${count} × ${stem}` : stem)
  if (found) {
    return found.map((entry) => {
      const newcomers = entry.kind === 'template' ? { groups: [{ template: entry.id, count }] } : { who: [entry.id] }
      return { ...bringing(world, copies(entry.name), newcomers, roleOf(entry)), needs: [entry.id] }
    })
  }
  // Without a number, it is more likely the start of an action's name.
  if (name === asked) return []
  const stem = capitalised(name)
  return [
    bringing(
      world,
      copies(stem),
      { groups: [{ name: stem, count }] },
      'Not on the roster: made up, with average scores',
    ),
  ]
}
