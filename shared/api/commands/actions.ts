import { z } from 'zod'
import { freshEffect, keepInLibrary } from '../../engine/actions/library'
import * as actions from '../../engine/actions/perform'
import { actionSchema, stepsSchema } from '../../engine/actions/schema'
import { stepsWords } from '../../engine/actions/words'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { livingAmong } from '../../engine/death'
import { idField, nameField, text, whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import { capitalised } from '../../engine/text/phrase'
import { sameText } from '../../engine/text/typed-text'

/** The action comes whole, from the game's list or the GM's library, so that amending replays what was done. */
export const takeAction = command('takeAction', {
  input: z.object({ actor: idField, action: actionSchema, who: whoField.default([]) }),
  run(world, { actor, action, who }) {
    actions.perform(world, actor, action, who)
    return `${world.character(actor).name}: ${action.name}`
  },
})

/** With `from`, the item is one that someone else carries. */
export const useItem = command('useItem', {
  input: z.object({ actor: idField, item: idField, who: whoField.default([]), from: idField.optional() }),
  run: (world, { actor, item, who, from = actor }) =>
    `${world.character(from).name}’s ${actions.useItem(world, actor, item, who, from)}`,
})

/** Something that befalls characters with nobody acting: a fall, a hazard, or with no name dice of damage or healing. */
export const befall = command('befall', {
  input: z.object({ who: whoField, name: text('A name').trim().default(''), steps: stepsSchema }),
  run(world, { who, name, steps }) {
    const living = livingAmong(world, who)
    const targets = world.rules.actions.hazards.some((hazard) => hazard.name === name && hazard.ofTheLiving)
      ? actions.fleshAmong(world, living, (one) => `${one.name} is a ${one.sheet.body}, and untouched by that.`)
      : living
    const rolled = new Map()
    actions.eachTarget(world, targets, steps, (id) =>
      actions.takeSteps(world, id, steps, { cause: { name, actor: null }, rolled }),
    )
    return `${name || capitalised(stepsWords(world.rules.actions, steps))} on ${namesOf(world, targets)}`
  },
})

/** A condition of the GM's own. Its fields are the game's. With `keep`, it also goes in the library. */
export const addEffect = command('addEffect', {
  input: z.object({
    who: whoField,
    effect: z.looseObject({ title: nameField('A title') }),
    keep: z.boolean().default(false),
  }),
  run(world, { who, effect, keep }) {
    const bearers = livingAmong(world, who)
    const fresh = freshEffect(world.rules, effect)
    for (const id of bearers) world.rules.actions.giveEffect(world, id, fresh)
    if (keep) keepInLibrary(world, { kind: 'effect', value: effect })
    return `${effect.title} on ${namesOf(world, bearers)}`
  },
})

export const endEffect = command('endEffect', {
  input: z.object({ who: whoField, title: nameField('A title') }),
  run(world, { who, title }) {
    const bearers = who.filter((id) => world.character(id).state.effects.some((one) => sameText(one.title, title)))
    if (!bearers.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'have' : 'has'} no ${title} to end.`)
    for (const id of bearers) actions.endEffectsCalled(world, id, title)
    return `End ${title} for ${namesOf(world, bearers)}`
  },
})
