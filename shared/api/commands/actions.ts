import { z } from 'zod'
import * as actions from '../../engine/actions/perform'
import { actionSchema, stepsSchema } from '../../engine/actions/schema'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { idField, nameField, whoField } from '../../engine/records/fields'

/** The action comes whole, from the game's list or the GM's library, so that amending replays what was done. */
export const takeAction = command('takeAction', {
  input: z.object({ actor: idField, action: actionSchema, who: whoField.default([]) }),
  run(world, { actor, action, who }) {
    actions.perform(world, actor, action, who)
    return `${world.character(actor).name}: ${action.name}`
  },
})

export const useItem = command('useItem', {
  input: z.object({ actor: idField, item: idField, who: whoField.default([]) }),
  run: (world, { actor, item, who }) => `${world.character(actor).name}’s ${actions.useItem(world, actor, item, who)}`,
})

/** Something that befalls characters with nobody acting: a fall, a hazard, healing by hand. */
export const befall = command('befall', {
  input: z.object({ who: whoField, name: nameField(), steps: stepsSchema }),
  run(world, { who, name, steps }) {
    const rolled = new Map()
    for (const id of who) actions.takeSteps(world, id, steps, { cause: { name, actor: null }, rolled })
    return `${name} on ${namesOf(world, who)}`
  },
})
