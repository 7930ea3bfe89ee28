import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { idField, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { spend } from '../combat/ap'
import { living } from '../combat/presence'
import { endCondition } from '../conditions/conditions'
import { standing, suffers } from '../conditions/standing'
import { starsCommand } from '../game'
import { traitName, TRAITS } from '../names'
import { alter } from '../sheet/alter'
import { shift } from '../sheet/sheet'
import { contest as rollContest } from './contest'
import { checkOf } from './pool'
import { rollCheck, rollOverrideSchema, rollSupply as rollOne } from './rolls'

const trait = z.enum(TRAITS)
const modifier = shift('A modifier')
const override = rollOverrideSchema.optional()

export const test = starsCommand('test', {
  input: z.object({
    who: whoField,
    trait,
    /** Without one, it is only a total. */
    target: whole('A target', 0, LIMITS.score).optional(),
    modifier,
    override,
  }),
  run(world, { who, trait, target, modifier, override }) {
    const title = `${traitName(trait)} check`
    world.table.together(living(world, who), (id) => {
      const check = checkOf(world.character(id), trait, target, [{ source: 'Modifier', value: modifier }])
      rollCheck(world, id, 'test', check, { title: target === undefined ? traitName(trait) : title, override })
    })
    return `${title} for ${namesOf(world, who)}`
  },
})

const contender = z.object({ who: idField, trait, modifier, override })

export const contest = starsCommand('contest', {
  input: z.object({ challenger: contender, defender: contender }),
  run(world, { challenger, defender }) {
    if (challenger.who === defender.who) refuse('A contest needs two people.')
    for (const { who } of [challenger, defender]) living(world, [who])
    rollContest(world, challenger, defender)
    return `Contest between ${namesOf(world, [challenger.who, defender.who])}`
  },
})

/** 1 AP and a contested Grapple roll against whoever has the character Pinned. */
export const escape = starsCommand('escape', {
  input: z.object({ who: idField, from: idField }),
  run(world, { who, from }) {
    const character = world.character(who)
    if (standing(character) !== 'up') refuse(`${character.name} is ${standing(character)}.`)
    if (!suffers(character, 'pinned')) refuse(`${character.name} is not Pinned.`)
    if (who === from) refuse('A contest needs two people.')
    living(world, [from])
    spend(world, who, 1)
    if (rollContest(world, { who, trait: 'grapple' }, { who: from, trait: 'grapple' }) === who)
      endCondition(world, who, 'pinned')
    return `${character.name}’s try at escape`
  },
})

export const rollSupply = starsCommand('rollSupply', {
  /** `supply` is its place in the list of supplies, or null for the medic kit. */
  input: z.object({ who: idField, supply: z.number().int().nullable() }),
  run(world, { who, supply: place }) {
    living(world, [who])
    const { name, state } = world.character(who)
    const supply = place === null ? { name: 'medic kit', die: state.kit } : state.supplies[place]
    if (!supply || supply.die === null) refuse(`${name} has no ${supply?.name ?? 'such supply'}.`)
    if (!supply.die) refuse(`${name}’s ${supply.name} is empty.`)
    const die = rollOne(world, who, supply.name, supply.die)
    alter(world, who, place === null ? { kit: die } : { supplies: state.supplies.with(place, { ...supply, die }) })
    return `Supply die for ${name}’s ${supply.name}`
  },
})
