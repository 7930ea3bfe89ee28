import { libraryEffects } from '../../../engine/actions/library'
import { takeSteps } from '../../../engine/actions/perform'
import { usualSteps } from '../../../engine/actions/rules'
import type { Step } from '../../../engine/actions/schema'
import type { Id } from '../../../engine/records'
import { sameText } from '../../../engine/text/typed-text'
import { isDown } from '../conditions/standing'
import { checkOf } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { StarsWorld } from '../game'
import { GIVEN_CONDITIONS } from '../names'
import type { Weapon } from '../sheet/sheet'
import { hasProperty } from './weapons'

const SHOCK_TARGET = 6

const JOLTED: Step = { kind: 'effect', effect: { title: 'Jolted', ap: -1, timer: { rounds: 1 }, seen: true } }

/** The steps for something that a weapon names. A name that nothing answers to becomes an effect with that title. */
function stepsCalled(world: StarsWorld, name: string): Step[] {
  const effect = libraryEffects(world).find(({ title }) => sameText(title, name))
  if (effect) return [{ kind: 'effect', effect }]
  const condition = GIVEN_CONDITIONS.find((kind) => sameText(kind, name))
  if (condition) return [{ kind: 'condition', condition }]
  const hazard = world.rules.actions.hazards.find((one) =>
    [one.name, ...one.words].some((word) => sameText(word, name)),
  )
  return hazard ? usualSteps(hazard) : [{ kind: 'effect', effect: { title: name } }]
}

/** What a weapon does besides its damage. */
export function afterHit(world: StarsWorld, attacker: Id, weapon: Weapon, target: Id): void {
  const take = (steps: Step[]) => takeSteps(world, target, steps, { cause: { name: weapon.name, actor: attacker } })
  if (hasProperty(weapon, 'arcing'))
    take([{ kind: 'note', text: `${weapon.name} arcs to someone random next to them` }])
  if (isDown(world.character(target))) return
  if (hasProperty(weapon, 'shock charger')) {
    const check = checkOf(world.character(target), 'fort', SHOCK_TARGET)
    if (!rollCheck(world, target, 'test', check, { title: 'FORT check against the shock' }).success) take([JOLTED])
  }
  for (const name of weapon.inflicts ?? []) take(stepsCalled(world, name))
}
