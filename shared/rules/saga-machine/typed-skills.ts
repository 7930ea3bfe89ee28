import { parseOrRefuse } from '../../engine/fields'
import { capitalised } from '../../engine/phrase'
import { refuse } from '../../engine/refusal'
import { skillNamed, SKILLS, statNamed } from './names'
import { skillSchema, type Skill } from './sheet'

/** The entries of a typed list. Commas, semicolons and new lines part them, except inside brackets. */
export const entriesOf = (typed: string): string[] =>
  (typed.match(/(?:\([^()]*\)|[^,;\n])+/g) ?? []).map((entry) => entry.trim().replace(/\s+/g, ' ')).filter(Boolean)

const SKILL =
  /^(?:(?<stat>\p{L}+) ?\/ ?)?(?<name>[^()]*?[^()\s:=+])(?: ?\((?<field>[^()]*)\))?[ :=+]*(?<![\d.-])(?<rank>\d+)(?: ?\((?<after>[^()]*)\))?$/u

function readSkill(entry: string): Skill {
  const found = SKILL.exec(entry)?.groups ?? refuse(`“${entry}” needs a name and a whole rank, as in “Melee 2”.`)
  const named = statNamed(found.stat ?? '')
  const typedName = found.stat && !named ? `${found.stat}/${found.name}` : (found.name ?? '')
  const name = skillNamed(typedName) ?? capitalised(typedName)
  const specialisation = (found.field ?? found.after ?? '').trim()
  return parseOrRefuse(skillSchema, { name, rank: Number(found.rank), specialisation, stat: named ?? usualStat(name) })
}

const usualStat = (skill: string) => SKILLS.get(skill) ?? 'int'

/** "Melee 2, Academics (Biology) 1, Dex/Juggling 3". A skill of the GM's own uses Int unless it names a stat. */
export const readSkills = (typed: string): Skill[] => entriesOf(typed).map(readSkill)

export const skillsAsTyped = (skills: Skill[]): string =>
  skills
    .map(({ name, rank, specialisation, stat }) => {
      const prefix = stat === usualStat(name) ? '' : `${capitalised(stat)}/`
      return `${prefix}${name}${specialisation && ` (${specialisation})`} ${rank}`
    })
    .join(', ')
