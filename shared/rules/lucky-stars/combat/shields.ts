import { expire } from '../../../engine/actions/timed-effects'
import { outcome, outcomesOf } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { joined, say, toned } from '../../../engine/text/phrase'
import type { StarsCharacter, StarsWorld } from '../game'
import { alterEffect } from '../sheet/alter'
import type { Effect } from '../sheet/state'
import type { Hit } from './damage'

export const shieldOf = ({ state }: StarsCharacter): Effect | undefined => state.effects.find(({ shield }) => shield)

export const shieldStruck = outcome<{
  who: Id
  /** The command that raised it, by which its copies know each other. */
  shared?: number
  attacker?: Id | null
  title: string
  amount: number
  points: [before: number, after: number]
}>('shieldStruck', ({ who, title, amount, points }, people) => ({
  kind: 'harm',
  hit: true,
  text: say`${people.name(who)}’s ${title} ${points[1] ? `takes ${amount}` : toned('wound', 'breaks')}`,
  detail: shieldWords(amount, points),
  seen: `${people.name(who)}’s shield ${points[1] ? 'holds' : 'breaks'}`,
}))

/** "9 damage · Shield 10 → 1" */
export const shieldWords = (amount: number, [before, after]: [number, number]) =>
  joined([
    say`${toned('strong', amount)} damage`,
    toned('armor', after ? `Shield ${before} → ${after}` : `Shield ${before} breaks, and stops all of it`),
  ])

/** Each bearer's copy of one shield. */
export function copiesOf(world: StarsWorld, who: Id, effect: Effect): [Id, Effect][] {
  const commandId = effect.shield?.raisedBy?.commandId
  if (commandId === undefined) return [[who, effect]]
  const near = new Set([who, ...(world.encounter?.order ?? world.party().map(({ id }) => id))])
  return [...near].flatMap((id) =>
    world
      .character(id)
      .state.effects.filter(({ shield }) => shield?.raisedBy?.commandId === commandId)
      .map((copy): [Id, Effect] => [id, copy]),
  )
}

/** Whether a shield took the hit. It takes any type, and stops all of the hit that breaks it. */
export function strikeShield(world: StarsWorld, who: Id, { amount, attacker }: Hit): boolean {
  // A blast is one hit on a shared shield, however many are inside it. Each of a group's attacks is a hit of its own.
  const shared = shieldOf(world.characters.original(who) ?? world.character(who))?.shield?.raisedBy?.commandId
  const isSameHit = (hit: { who: Id; shared?: number; attacker?: Id | null }) =>
    hit.shared === shared && hit.attacker === attacker && hit.who !== who
  if (shared !== undefined && outcomesOf(shieldStruck, world.reports).some(isSameHit)) return true

  const effect = shieldOf(world.character(who))
  if (!effect?.shield) return false
  const points = Math.max(0, effect.shield.points - amount)
  world.report(shieldStruck, {
    who,
    shared,
    attacker,
    title: effect.title,
    amount,
    points: [effect.shield.points, points],
  })
  for (const [id, copy] of copiesOf(world, who, effect)) {
    if (points) alterEffect(world, id, copy.id, { shield: { ...copy.shield, points } })
    else expire(world, id, copy)
  }
  return true
}
