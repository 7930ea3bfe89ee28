import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { inDanger, pausedInDanger } from '../../engine/clock'
import { command } from '../../engine/command'
import { outcomesOf } from '../../engine/outcome'
import { parseOrRefuse, text, whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import { checkNotPaused, dangerDealtWith, dangerRoundPassed, partyTreatments } from '../../engine/treatment'

/** Tries each treatment once with its best medic, the urgent first. With `bulk`, only those of that name. */
export const treatAll = command('treatAll', {
  input: z.object({ bulk: text('A kind of treatment').optional() }),
  run(world, { bulk }) {
    const tried = new Set<string>()
    // Each success or failure changes what can be done next, so the list is made anew each time.
    const next = () =>
      partyTreatments(world).find(
        ({ key, blocked, ...rest }) => !tried.has(key) && !blocked && (bulk ? rest.bulk === bulk : !rest.elective),
      )

    for (let treatment = next(); treatment?.options[0]; treatment = next()) {
      const { name, input } = treatment.options[0].request
      const treat =
        world.rules.commands.find((other) => other.name === name) ?? refuse(`There is no treatment called “${name}”.`)
      tried.add(treatment.key)
      treat.run(world, parseOrRefuse(treat.input, input))
    }
    return tried.size ? bulk || 'Treat everyone once' : refuse('There is nothing to treat.')
  },
})

/** Lets one more round pass for everyone in danger, with no fight running. */
export const passRound = command('passRound', {
  input: z.object({}),
  run(world) {
    if (world.encounter) refuse('A fight is running. End its turns to play the next round.')
    const endangered = inDanger(world)
    if (!endangered.length) {
      checkNotPaused(world, ...pausedInDanger(world).map(({ id }) => id))
      refuse('Nobody is in danger.')
    }
    world.report(dangerRoundPassed, null)
    world.table.together(endangered, ({ id }) => world.rules.upkeep(world, id))
    return 'Another round of danger'
  },
})

export const dealWithDanger = command('dealWithDanger', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const label = `Mark ${namesOf(world, who)} out of danger`
    for (const id of who.filter((other) => world.rules.danger(world.character(other)))) {
      checkNotPaused(world, id)
      world.rules.dealWithDanger(world, id)
      world.report(dangerDealtWith, { who: id })
    }
    return outcomesOf(dangerDealtWith, world.reports).length ? label : refuse('Nobody there is in danger.')
  },
})
