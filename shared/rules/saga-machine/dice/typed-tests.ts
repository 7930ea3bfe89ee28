import type { Parse } from '../../../command-bar/grammar'
import { presentIn } from '../../../command-bar/parse'
import { idsOf, namesFor, startedBy } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { refuse } from '../../../engine/refusal'
import { answeringTo, wordsOf } from '../../../roster/name-matching'
import type { SagaCharacter, SagaWorld } from '../game'
import { SKILLS, statNamed } from '../names'
import type { Skill } from '../sheet/sheet'
import { readNotation, skillsAtHand, writeNotation } from './notation'
import { test } from './test-commands'

/** A letter, and then a slash, a TN or "vs": anything less is not taken for a test, even a mistyped one. */
const LIKE_A_TEST = /^\p{L}.*(\/|\d|\b(vs|versus|against)\b)/iu

/** Only notation has a slash between words, "vs", or one word with a dash and a TN. */
const NOTATION = /\p{L} ?\/ ?\p{L}|\b(vs|versus)\b|^\p{L}+[\p{Pd}−]\d/iu

/** "heal 3" and "hits thug 2" end in a number too, but do not start with anything that is rolled. */
function opensWithAptitude(phrase: string, skills: Skill[]): boolean {
  const [first = ''] = wordsOf(phrase)
  const names = ['Panic', ...SKILLS.keys(), ...skills.map(({ name }) => name)]
  const isWhole = names.some((name) => wordsOf(name)[0]?.toLowerCase() === first.toLowerCase())
  return Boolean(statNamed(first)) || isWhole || startedBy(first, names).length > 0
}

/** "per/awareness-10", "stealth 12", "stealth vs awareness of ganger 2" */
export function readTest(words: string[], who: SagaCharacter[], world: SagaWorld): Parse[] {
  const phrase = words.join(' ').replace(/^(tests?|rolls?) /i, '')
  if (!LIKE_A_TEST.test(phrase)) return []
  const skills = skillsAtHand(world, idsOf(who))
  const isCalledFor = phrase !== words.join(' ')
  if (!isCalledFor && !NOTATION.test(phrase) && !opensWithAptitude(phrase, skills)) return []
  const [, typed = phrase, named] = /^(.+\b(?:vs|versus|against)\b.+?) of (.+)$/i.exec(phrase) ?? []
  const notation = readNotation(typed, skills)
  const label = `${writeNotation(notation)} for ${namesFor(who)}`
  const input = { who: idsOf(who), test: typed }
  if (!notation.versus) return [{ label, request: toRequest(test, input) }]

  const others = presentIn(world).filter(({ id }) => !input.who.includes(id))
  const opponents = named ? answeringTo(named, others) : others
  if (!opponents.length) refuse(named ? `Nobody else here is called “${named}”.` : 'There is nobody to oppose that.')
  return opponents.map(({ id, name }) => ({
    label: `${label}, against ${name}`,
    request: toRequest(test, { ...input, opponent: id }),
  }))
}
