import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { idField, whoField } from '../../../engine/records/fields'
import { checkNotPaused } from '../../../engine/treatment'
import { sagaCommand } from '../game'
import * as healing from './healing'

export const staunch = sagaCommand('staunch', {
  input: z.object({ medic: idField.nullable(), who: idField }),
  run(world, { medic, who }) {
    checkNotPaused(world, who, medic)
    healing.staunch(world, medic, who)
    return `Staunch ${namesOf(world, [who])}`
  },
})

export const firstAid = sagaCommand('firstAid', {
  input: z.object({ medic: idField, who: idField, injury: idField }),
  run(world, { medic, who, injury }) {
    checkNotPaused(world, who, medic)
    healing.firstAid(world, medic, who, injury)
    return `First aid for ${namesOf(world, [who])}`
  },
})

export const breather = sagaCommand('breather', {
  input: z.object({ who: idField }),
  run(world, { who }) {
    checkNotPaused(world, who)
    healing.breather(world, who)
    return `${namesOf(world, [who])}’s breather`
  },
})

export const surgery = sagaCommand('surgery', {
  input: z.object({ medic: idField, who: idField, effect: idField }),
  run(world, { medic, who, effect }) {
    checkNotPaused(world, who, medic)
    healing.surgery(world, medic, who, effect)
    return `Surgery on ${namesOf(world, [who])}`
  },
})

export const repairArmor = sagaCommand('repairArmor', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    checkNotPaused(world, ...who)
    for (const id of who) healing.repairArmor(world, id)
    return `Repair ${namesOf(world, who)}’s armor`
  },
})
