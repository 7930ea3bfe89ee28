import { capitalised } from '../../engine/phrase'
import { refuse } from '../../engine/refusal'
import { skillNamed, SKILLS, statNamed } from './names'
import type { TestSpec } from './pool'

/** A test as the rulebook writes it: "Dex/Stealth-10". */
export function notationOf({ stat, skill, tn }: Pick<TestSpec, 'stat' | 'skill' | 'tn'>): string {
  if (!skill) return `${capitalised(stat)}-${tn}`
  return SKILLS.get(skill) === stat ? `${skill}-${tn}` : `${capitalised(stat)}/${skill}-${tn}`
}

export function readNotation(typed: string): TestSpec {
  const [, first = '', second, tn] =
    /^\s*(\p{L}+)\s*(?:\/\s*(\p{L}+))?[\s\p{Pd}−]*(\d+)\s*$/u.exec(typed) ?? refuse('Write a test like Dex/Stealth-10.')
  const skill = skillNamed(second ?? first)
  const stat = first.toLowerCase() === 'panic' ? 'det' : (statNamed(first) ?? SKILLS.get(skill ?? ''))
  return {
    stat: stat ?? refuse(`“${first}” is not a stat or a skill.`),
    skill: skill ?? second ?? null,
    tn: Number(tn),
  }
}
