import type { z } from 'zod'
import { joinEncounter, startEncounter } from '../api/commands/encounter'
import type { Draft, Group } from '../engine/characters'
import { toRequest } from '../engine/command'
import { partyForAFight } from '../engine/fight/line-up'
import { refuse } from '../engine/refusal'
import { capitalised } from '../engine/text/phrase'
import { fold } from '../engine/text/typed-text'
import type { World } from '../engine/world'
import { answeringTo } from '../roster/name-matching'
import { spellingsOf } from '../roster/plurals'
import { roleOf, type RosterEntry } from '../roster/roster-entry'
import {
  canCome,
  namedAmong,
  readWanted,
  spareStarters,
  starterGroup,
  whyNotWanted,
  type Wanted,
} from '../roster/wanted'
import type { Parse } from './grammar'
import { looksNumeric } from './words'

type Newcomers = z.input<typeof joinEncounter.input>

/** With no fight running, they start one with the party. */
function bringing(world: World, words: string, newcomers: Newcomers, explain: string): Parse {
  if (world.encounter) return { label: `Add ${words}`, explain, request: toRequest(joinEncounter, newcomers) }
  const who = [...partyForAFight(world), ...(newcomers.who ?? [])]
  return { label: `Start a fight with ${words}`, explain, request: toRequest(startEncounter, { ...newcomers, who }) }
}

function wantedIn(asked: string, roster: RosterEntry[]): Wanted {
  const wanted = readWanted(asked, roster)
  const { name, count } = wanted
  if (looksNumeric(name.split(' ')[0] ?? '') && count === 1 && !answeringTo(name, roster).length) {
    refuse('The number of creatures must be a whole number, such as “add 5 ganger”.')
  }
  const problem = whyNotWanted(wanted)
  if (problem) refuse(problem)
  return name ? wanted : refuse('Add the creature’s name, as in “add 5 ganger”.')
}

/** "add 5 ganger", "add gangers x3", "add mother brine", "add 2 guards hidden", "bring in 2 eels" */
export function readAdd(typed: string, world: World, roster: RosterEntry[], starters: Draft[]): Parse[] {
  const [, asked] = /^(?:add|bring in) (.+)$/i.exec(typed) ?? []
  if (!asked) return []
  const wanted = wantedIn(asked, roster)
  const { name, count, hidden } = wanted
  const spellings = spellingsOf(name)
  const concealed = hidden ? true : undefined
  const bring = (stem: string, group: Partial<Group>, explain: string) => {
    const words = `${count > 1 ? `${count} × ` : ''}${stem}${hidden ? ', hidden from the players' : ''}`
    return bringing(world, words, { groups: [{ ...group, count, concealed }] }, explain)
  }

  const free = roster.filter((entry) => !entry.archived && canCome(entry, wanted) && !world.isFighting(entry.id))
  const named = namedAmong(wanted, free, spareStarters(starters, roster))
  const found = named.length
    ? named
    : spellings.map((spelling) => answeringTo(spelling, free)).find(({ length }) => length)
  if (found && !named.some(({ sheet }) => sheet)) {
    return found.map((entry) => {
      const group = entry.kind === 'template' ? { template: entry.id } : { who: entry.id }
      return { ...bring(entry.name, group, roleOf(entry)), needs: [entry.id] }
    })
  }

  const parses = named.map((spare) => bring(spare.name, starterGroup(spare), 'From the starter bestiary'))
  const isWhole = named.some((spare) =>
    spellings.some((spelling) => fold(` ${spare.name} `).includes(fold(` ${spelling} `))),
  )
  // Without a number, an unknown name is more likely the start of an action's.
  if (isWhole || name === asked) return parses
  const stem = capitalised(name)
  return [...parses, bring(stem, { name: stem }, 'Not on the roster: made up, with average scores')]
}
