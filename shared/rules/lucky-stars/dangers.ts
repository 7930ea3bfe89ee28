import type { Id } from '../../engine/records'
import { endCondition, faceDeath, gainCondition } from './conditions'
import { drain } from './damage'
import type { StarsWorld } from './game'
import { bloodRolled, pressureHeld } from './outcomes/harm'
import { lifeCheck } from './pool'
import { alter, alterCondition, alterWound } from './reconcile'
import { rollCheck, rollPlain } from './rolls'
import { bleedings, conditionOf, DANGERS, isDown, suffers } from './standing'

function holdBreath(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  const asphyxia = conditionOf(character, 'asphyxiating')
  if (!asphyxia) return
  const { success } = rollCheck(world, who, 'breath', lifeCheck(character, asphyxia.target), {
    title: 'Asphyxiating check',
  })
  alterCondition(world, who, asphyxia.id, { target: asphyxia.target + 1 })
  if (success) return
  if (suffers(character, 'unconscious')) drain(world, who, 'asphyxia', 'contusion')
  else gainCondition(world, who, 'unconscious', { breathless: true })
}

/** Air, then life. If the lack of air has just left her Dying, she has had her check. */
export function checkForLife(world: StarsWorld, who: Id): void {
  const wasDying = suffers(world.character(who), 'dying')
  holdBreath(world, who)
  if (wasDying) faceDeath(world, who)
}

/** `id` is that of a bleeding wound, or of a Bleeding that has none. */
export function setPressed(world: StarsWorld, who: Id, id: Id, pressed: boolean): void {
  alterWound(world, who, id, { pressed })
  alterCondition(world, who, id, { pressed })
}

/** One roll for each Bleeding that she had as this began. */
export function bleed(world: StarsWorld, who: Id): void {
  for (const { id, pressed } of bleedings(world.character(who))) {
    const character = world.character(who)
    if (isDown(character)) return
    if (pressed) {
      setPressed(world, who, id, false)
      world.report(pressureHeld, { who })
      continue
    }
    const { bloodDie: sides, wounds } = character.state
    const { total: face } = rollPlain(world, who, 'blood', 'Blood die', { sides })
    const next = face > 3 ? sides : sides === 8 ? 6 : 4
    world.report(bloodRolled, { who, face, sides, next })
    if (face > 3) continue
    alter(world, who, { bloodDie: next })
    drain(world, who, 'bleeding', wounds.find((wound) => wound.id === id)?.type ?? 'laceration')
  }
}

export function upkeep(world: StarsWorld, who: Id): void {
  checkForLife(world, who)
  bleed(world, who)
}

export function dealWithDanger(world: StarsWorld, who: Id): void {
  for (const kind of DANGERS) endCondition(world, who, kind)
}
