import { order } from '../api/command'
import { addNote } from '../api/commands/notes'
import { advanceDays } from '../api/commands/clock'
import type { Draft } from '../engine/characters'
import { readWhole } from '../engine/fields'
import { LIMITS } from '../engine/limits'
import { counted } from '../engine/phrase'
import type { Game, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import { plainDigits } from '../engine/typed-text'
import type { World } from '../engine/world'
import type { RosterEntry } from '../roster/roster-entry'
import { readAdd } from './add-jot'
import { looksNumeric } from './deed-words'
import type { Jots, Reading } from './jots'
import { abbreviates, wordsOf } from './names'
import { gather, readJot, type Jotted } from './read-jot'

/** "rest 3 days", "rest a week", "rest 2d rough" */
function readRest(typed: string, world: World): Reading[] {
  const [, count = '', unit = '', kind = ''] =
    /^rest (?:for )?(an? (?=[dw])|[-−+.,\d]+) ?(d(?:ays?|a)?\b|w(?:eeks?|ee?|k)?\b)? ?(.*)$/i.exec(typed) ?? []
  if (!count) return []
  const number = looksNumeric(count) ? readWhole(count, 'The number of days', 1, LIMITS.days) : 1
  const days = /^w/i.test(unit) ? 7 * number : number
  const label = `Rest ${counted(days, 'day')}`
  if (!kind) return [{ label, explain: 'As the downtime plan has it', order: order(advanceDays, { days }) }]

  const { rests } = world.rules.downtime
  const meant = rests.filter((rest) => abbreviates(wordsOf(kind), wordsOf(rest.label)))
  if (!meant.length)
    refuse(`Rest is counted in days or weeks, and is one of: ${rests.map((rest) => rest.label).join(', ')}.`)
  return meant.map((rest) => ({ label, explain: rest.label, order: order(advanceDays, { days, rest: rest.id }) }))
}

function readNote(typed: string): Reading[] {
  const [, text] = /^note:? (.+)$/i.exec(typed) ?? []
  return text ? [{ label: 'Write a note', order: order(addNote, { text }) }] : []
}

export interface Surroundings<G extends Game> {
  world: World<G>
  jots: Jots<G>
  roster: RosterEntry[]
  /** The game's starter bestiary, which can be added from before it is on the roster. */
  starters?: Draft[]
  /** Whom a jot with no name is for. */
  selected: Id[]
}

/** Everything that a jot could mean: something done to someone, or in any game adding creatures, a rest or a note. */
export function readAnyJot<G extends Game>(text: string, surroundings: Surroundings<G>): Jotted {
  const { world, jots, roster, starters = [], selected } = surroundings
  const asTyped = text.trim().replace(/\s+/g, ' ')
  const typed = plainDigits(asTyped)
  const general = gather([
    () => readAdd(typed, world, roster, starters),
    () => readRest(typed, world),
    () => readNote(asTyped),
  ])
  const personal = readJot(typed, world, jots, general.readings.length ? [] : selected)
  const readings = [...general.readings, ...personal.readings]
  return { readings, problem: readings.length ? null : (general.problem ?? personal.problem), hint: personal.hint }
}
