import { advanceDays } from '../api/commands/clock'
import { addNote } from '../api/commands/notes'
import type { Draft } from '../engine/characters'
import { toRequest } from '../engine/command'
import type { GameTypes, Id } from '../engine/records'
import { readWhole } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import { counted } from '../engine/text/phrase'
import { plainDigits } from '../engine/text/typed-text'
import type { World } from '../engine/world'
import { abbreviates, wordsOf } from '../roster/name-matching'
import type { RosterEntry } from '../roster/roster-entry'
import { readAdd } from './add'
import type { Grammar, Parse } from './grammar'
import { readGroupAttack } from './group-attack'
import { gather, parseCommand, type ParseResult } from './parse'
import { looksNumeric } from './words'

/** "rest 3 days", "rest a week", "rest 2d rough" */
function readRest(typed: string, world: World): Parse[] {
  const [, count = '', unit = '', kind = ''] =
    /^rest (?:for )?(an? (?=[dw])|[-−+.,\d]+) ?(d(?:ays?|a)?\b|w(?:eeks?|ee?|k)?\b)? ?(.*)$/i.exec(typed) ?? []
  if (!count) return []
  const number = looksNumeric(count) ? readWhole(count, 'The number of days', 1, LIMITS.days) : 1
  const days = /^w/i.test(unit) ? 7 * number : number
  const label = `Rest ${counted(days, 'day')}`
  if (!kind) return [{ label, explain: 'As the downtime plan has it', request: toRequest(advanceDays, { days }) }]

  const { rests } = world.rules.downtime
  const meant = rests.filter((rest) => abbreviates(wordsOf(kind), wordsOf(rest.label)))
  if (!meant.length)
    refuse(`Rest is counted in days or weeks, and is one of: ${rests.map((rest) => rest.label).join(', ')}.`)
  return meant.map((rest) => ({ label, explain: rest.label, request: toRequest(advanceDays, { days, rest: rest.id }) }))
}

function readNote(typed: string): Parse[] {
  const [, text] = /^note:? (.+)$/i.exec(typed) ?? []
  return text ? [{ label: 'Write a note', request: toRequest(addNote, { text }) }] : []
}

export interface ParseContext<G extends GameTypes> {
  world: World<G>
  grammar: Grammar<G>
  roster: RosterEntry[]
  /** The game's starter bestiary, which can be added from before it is on the roster. */
  starters?: Draft[]
  /** Whom a typed command with no name is for. */
  selected: Id[]
}

/** Everything that a typed command could mean: something done to someone, or in any game adding creatures, a rest or a note. */
export function parseAnyCommand<G extends GameTypes>(text: string, context: ParseContext<G>): ParseResult {
  const { world, grammar, roster, starters = [], selected } = context
  const asTyped = text.trim().replace(/\s+/g, ' ')
  const typed = plainDigits(asTyped)
  const general = gather([
    () => readAdd(typed, world, roster, starters),
    () => readRest(typed, world),
    () => readNote(asTyped),
    () => (/^note\b/i.test(typed) ? [] : readGroupAttack(typed, world)),
  ])
  const personal = parseCommand(typed, world, grammar, general.parses.length ? [] : selected)
  const parses = [...general.parses, ...personal.parses]
  return { parses, problem: parses.length ? null : (general.problem ?? personal.problem), hint: personal.hint }
}
