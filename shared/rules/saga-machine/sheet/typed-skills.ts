import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised } from '../../../engine/text/phrase'
import { asTyped, entriesOf, isQuoted, QUOTED, unquoted } from '../../../roster/typed-list'
import { skillNamed, SKILLS, statNamed } from '../names'
import { sheetSchema, skillSchema, type Skill } from './sheet'

const bracketed = (group: string) => String.raw`(?: ?\((?<${group}>${QUOTED}|[^()]*)\))?`
const NAME = String.raw`(?<name>${QUOTED}|[^()]*?[^()\s:=+−–—-])`
const RANK = String.raw`(?: [–—-] |[ :=+]*)(?<![\d.])(?<rank>\d+)`
const SKILL = new RegExp(`^${NAME}${bracketed('field')}${RANK}${bracketed('after')}$`, 'u')

const usualStat = (skill: string) => SKILLS.get(skill) ?? 'int'

export const readSkillName = (typed: string) =>
  isQuoted(typed) ? unquoted(typed) : (skillNamed(typed) ?? capitalised(typed))

function readSkill(entry: string): Skill {
  const [prefix = '', word = ''] = /^(\p{L}+) ?\/ ?/u.exec(entry) ?? []
  const stat = statNamed(word)
  const found = SKILL.exec(stat ? entry.slice(prefix.length) : entry)?.groups
  if (!found?.name) refuse(`“${entry}” needs a name and a whole rank, as in “Melee 2”.`)
  if (!isQuoted(found.name) && /(^| )\d+( |$)/.test(found.name)) {
    refuse(`“${entry}” has two ranks. Put a comma between skills, or quotes round a name that has a number in it.`)
  }

  const [, general = '', field] = /^(\p{L}+): ?(.+)$/u.exec(found.name) ?? []
  const inBrackets = found.field ?? found.after
  const withColon = inBrackets === undefined ? skillNamed(general) : undefined
  const name = withColon ?? readSkillName(found.name)
  const specialisation = unquoted(((withColon ? field : inBrackets) ?? '').trim())
  return parseOrRefuse(skillSchema, { name, rank: Number(found.rank), specialisation, stat: stat ?? usualStat(name) })
}

/** "Melee 2, Academics (Biology) 1, Dex/Juggling 3". A skill of the GM's own uses Int unless it names a stat. */
export const readSkills = (typed: string): Skill[] =>
  parseOrRefuse(sheetSchema.shape.skills, entriesOf(typed).map(readSkill))

function skillAsTyped({ name, rank, specialisation, stat }: Skill): string {
  const prefix = stat === usualStat(name) ? '' : `${capitalised(stat)}/`
  const typedName = asTyped(name, (bare) => readSkill(`${prefix}${bare} 1`).name)
  const field =
    specialisation && ` (${asTyped(specialisation, (bare) => readSkill(`Trade (${bare}) 1`).specialisation)})`
  return `${prefix}${typedName}${field} ${rank}`
}

export const skillsAsTyped = (skills: Skill[]): string => skills.map(skillAsTyped).join(', ')
