import { order } from '../../../api/command'
import { idsOf, namesFor } from '../../../command-bar/deed-words'
import type { Reading } from '../../../command-bar/jots'
import { answeringTo } from '../../../command-bar/names'
import { presentIn } from '../../../command-bar/read-jot'
import { refuse } from '../../../engine/refusal'
import { test } from '../commands/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import { readNotation, skillsAtHand, writeNotation } from '../notation'

/** A letter, and then a slash, a TN or "vs": anything less is not taken for a test, even a mistyped one. */
const LIKE_A_TEST = /^\p{L}.*(\/|\d|\b(vs|versus|against)\b)/iu

/** "per/awareness-10", "stealth 12", "stealth vs awareness of ganger 2" */
export function readTest(words: string[], who: SagaCharacter[], world: SagaWorld): Reading[] {
  const jotted = words.join(' ').replace(/^(tests?|rolls?) /i, '')
  if (!LIKE_A_TEST.test(jotted)) return []
  const [, typed = jotted, named] = /^(.+\b(?:vs|versus|against)\b.+?) of (.+)$/i.exec(jotted) ?? []
  const notation = readNotation(typed, skillsAtHand(world, idsOf(who)))
  const label = `${writeNotation(notation)} for ${namesFor(who)}`
  const input = { who: idsOf(who), test: typed }
  if (!notation.versus) return [{ label, order: order(test, input) }]

  const others = presentIn(world).filter(({ id }) => !input.who.includes(id))
  const opponents = named ? answeringTo(named, others) : others
  if (!opponents.length) refuse(named ? `Nobody else here is called “${named}”.` : 'There is nobody to oppose that.')
  return opponents.map(({ id, name }) => ({
    label: `${label}, against ${name}`,
    order: order(test, { ...input, opponent: id }),
  }))
}
