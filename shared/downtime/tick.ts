import { ageEffects, minutesToNextEffect } from '../engine/actions/timed-effects'
import type { Character, Id } from '../engine/records'
import type { World } from '../engine/world'

function fell({ rules, characters }: World, was: Character): boolean {
  const isSafe = (character: Character) => !rules.isDead(character) && rules.danger(character) === null
  const now = characters.get(was.id)
  return now !== was && !isSafe(now) && isSafe(was)
}

/**
 * The only place where time moves the clock. `passTime` and the forecast both come through here. It goes from one
 * effect's moment to the next. At each, the game's `timePassed` ends what only the game keeps, and then the
 * effects age, which is the same in every game. Time is over for anyone whom an effect kills or puts in danger, and
 * `goesOnWithout` says whether it goes on for the others.
 */
export function tick(world: World, who: readonly Id[], minutes: number, goesOnWithout: (who: Id) => boolean): void {
  let moving = who
  let passed = 0
  while (passed < minutes) {
    let step = minutes - passed
    const timed: Id[] = []
    for (const id of moving) {
      const due = minutesToNextEffect(world.character(id))
      if (due === Infinity) continue
      step = Math.min(step, due)
      timed.push(id)
    }

    passed += step
    world.changeCampaign({ minute: world.campaign.minute + step })
    for (const id of moving) world.rules.timePassed(world, id, step)
    if (!timed.length) break

    const before = timed.map((id) => world.character(id))
    world.table.together(timed, (id) => ageEffects(world, id, step))
    const struck = before.filter((was) => fell(world, was)).map(({ id }) => id)
    if (struck.map(goesOnWithout).includes(false)) break
    moving = moving.filter((id) => !struck.includes(id))
  }
}
