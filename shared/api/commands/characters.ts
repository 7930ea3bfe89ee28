import { z } from 'zod'
import { changeCharacter, createCharacter, draftSchema, namesOf } from '../../engine/characters'
import { leaveFight, pausedWith } from '../../engine/encounters'
import { idField, text, whoField } from '../../engine/fields'
import { refuse } from '../../engine/refusal'
import { command } from '../command'

export const addCharacter = command('addCharacter', {
  input: draftSchema,
  run: (world, draft) => `Add ${createCharacter(world, draft).name}`,
})

/** `what` names the change for Undo: "Edit Ada’s armor". */
export const editCharacter = command('editCharacter', {
  input: z.object({ who: idField, change: draftSchema, what: text('A label').optional() }),
  fresh: true,
  run(world, { who, change, what }) {
    const { name } = changeCharacter(world, who, change)
    return what ? `Edit ${name}’s ${what}` : `Edit ${name}`
  },
})

export const editCharacters = command('editCharacters', {
  input: z.object({ who: whoField, change: draftSchema }),
  run(world, { who, change }) {
    for (const id of who) changeCharacter(world, id, change)
    return `Edit ${namesOf(world, who)}`
  },
})

export const deleteCharacter = command('deleteCharacter', {
  input: z.object({ who: idField }),
  run(world, { who }) {
    const { name } = world.character(who)
    const paused = pausedWith(world, who)
    if (paused) refuse(`${name} is in “${paused.name}”, which is paused. Resume or end that fight first.`)
    if (world.isFighting(who)) leaveFight(world, who)
    world.characters.remove(who)
    return `Delete ${name}`
  },
})
