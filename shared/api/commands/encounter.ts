import { z } from 'zod'
import { groupSchema, namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { endFight, leaveFight, withdrawFromFight } from '../../engine/fight/encounters'
import { bringIn, initiatorsSchema, startFight } from '../../engine/fight/line-up'
import { changeEncounter, running } from '../../engine/fight/turns'
import { idField, listOf, nameField, text, whoField } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { refuse } from '../../engine/refusal'
import type { World } from '../../engine/world'

const newcomers = { who: whoField.default([]), groups: listOf('groups', groupSchema).default([]) }

export const startEncounter = command('startEncounter', {
  input: z.object({ name: text('A name').trim().default(''), ...newcomers, initiators: initiatorsSchema.default([]) }),
  run: (world, { name, ...lineUp }) => `Start ${startFight(world, { name: name || 'A fight' }, lineUp).name}`,
})

export const endEncounter = command('endEncounter', {
  input: z.object({}),
  run(world) {
    const { name } = running(world)
    endFight(world)
    return `End ${name}`
  },
})

export const editEncounter = command('editEncounter', {
  input: z.object({ name: nameField(), notes: text('Notes', LIMITS.note) }).partial(),
  run: (world, change) => `Edit ${changeEncounter(world, change).name}`,
})

export const joinEncounter = command('joinEncounter', {
  input: z.object(newcomers),
  run: (world, { who, groups }) => `Add ${namesOf(world, bringIn(world, who, groups))}`,
})

export const leaveEncounter = command('leaveEncounter', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    for (const id of who) leaveFight(world, id)
    return `Remove ${namesOf(world, who)}`
  },
})

export const withdraw = command('withdraw', {
  input: z.object({ who: whoField, how: z.enum(['fled', 'surrendered']).nullable() }),
  run(world, { who, how }) {
    for (const id of who) withdrawFromFight(world, id, how)
    return `${namesOf(world, who)} ${how ?? 'back in the fight'}`
  },
})

function pause(world: World): string {
  const { id, name, round, order } = changeEncounter(world, { status: 'paused' })
  world.changeCampaign({ encounter: null, paused: [...world.campaign.paused, { id, name, round, order }] })
  return name
}

export const pauseEncounter = command('pauseEncounter', {
  input: z.object({}),
  run: (world) => `Pause ${pause(world)}`,
})

/** Pauses the fight that is running, if there is one. */
export const resumeEncounter = command('resumeEncounter', {
  input: z.object({ id: idField }),
  run(world, { id }) {
    if (!world.campaign.paused.some((paused) => paused.id === id)) refuse('That fight is not paused.')
    if (world.encounter) pause(world)
    world.changeCampaign({ encounter: id, paused: world.campaign.paused.filter((paused) => paused.id !== id) })
    return `Resume ${changeEncounter(world, { status: 'running' }).name}`
  },
})
