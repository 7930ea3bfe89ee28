import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { withEnding } from '../../engine/fight/creature-names'
import { bringIn, checkOnRoster, startFight, partyForAFight } from '../../engine/fight/line-up'
import { changeEncounter, running } from '../../engine/fight/turns'
import { outcome } from '../../engine/outcome'
import type { Id } from '../../engine/records'
import { idField, listOf, parseOrRefuse } from '../../engine/records/fields'
import { preparedSchema, stillToCome, type PreparedGroup } from '../../engine/records/prepared-encounter'
import { refuse } from '../../engine/refusal'
import { say } from '../../engine/text/phrase'
import type { World } from '../../engine/world'

export const prepareEncounter = command('prepareEncounter', {
  input: preparedSchema,
  run: (world, details) => `Prepare ${world.prepared.save({ ...details, id: world.newId() }).name}`,
})

export const editPrepared = command('editPrepared', {
  input: z.object({ id: idField, change: z.record(z.string(), z.unknown()) }),
  fresh: true,
  run(world, { id, change }) {
    const details = parseOrRefuse(preparedSchema, { ...world.prepared.get(id), ...change })
    return `Edit ${world.prepared.save({ ...details, id }).name}`
  },
})

export const duplicatePrepared = command('duplicatePrepared', {
  input: z.object({ id: idField }),
  run(world, { id }) {
    const original = world.prepared.get(id)
    world.prepared.save({ ...original, id: world.newId(), name: withEnding(original.name, ' (copy)') })
    return `Duplicate ${original.name}`
  },
})

export const deletePrepared = command('deletePrepared', {
  input: z.object({ id: idField }),
  run(world, { id }) {
    const { name } = world.prepared.get(id)
    world.prepared.remove(id)
    return `Delete ${name}`
  },
})

const leftOutDead = outcome<{ who: Id }>('leftOutDead', ({ who }, people) => ({
  kind: 'people',
  text: say`${people.name(who)} is dead, and is left out of the fight`,
}))

/** A named character may have died since the fight was prepared. */
function withoutTheDead(world: World, groups: PreparedGroup[]): PreparedGroup[] {
  const dead = groups.flatMap(({ who }) => (who !== null && world.rules.isDead(world.character(who)) ? who : []))
  for (const who of dead) world.report(leftOutDead, { who })
  return groups.filter(({ who }) => who === null || !dead.includes(who))
}

/** Without `who`, it is for all of the party who can come, less any that it holds back as reinforcements. */
export const startPrepared = command('startPrepared', {
  input: z.object({ id: idField, who: listOf('characters', idField).optional() }),
  run(world, { id, who }) {
    const { name, notes, startedBy, groups } = world.prepared.get(id)
    const first = groups.filter(({ reinforcement }) => !reinforcement)
    checkOnRoster(world, first, name)
    const heldBack = (member: Id) => groups.some((group) => group.reinforcement && group.who === member)
    const party = who ?? partyForAFight(world)
    const lineUp = {
      who: party.filter((member) => !heldBack(member)),
      groups: withoutTheDead(world, first),
      initiators: startedBy ?? [],
    }
    startFight(world, { name, notes, prepared: { id, arrived: first.map((group) => group.id) } }, lineUp)
    return `Start ${name}`
  },
})

export const bringReinforcements = command('bringReinforcements', {
  input: z.object({ groups: listOf('groups', idField) }),
  run(world, input) {
    const encounter = running(world)
    const { id, arrived } = encounter.prepared ?? refuse('This fight was not prepared, so it has no reinforcements.')
    const prepared = world.prepared.get(id)
    const groups = stillToCome(prepared, encounter).filter((group) => input.groups.includes(group.id))
    if (!groups.length) refuse('Those reinforcements have already come in.')
    checkOnRoster(world, groups, prepared.name)
    changeEncounter(world, { prepared: { id, arrived: [...arrived, ...groups.map((group) => group.id)] } })
    const living = withoutTheDead(world, groups)
    return living.length ? `Bring in ${namesOf(world, bringIn(world, [], living))}` : 'Leave out the dead'
  },
})
