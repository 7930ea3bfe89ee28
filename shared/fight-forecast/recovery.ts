import { treatAll } from '../api/commands/triage'
import { blocksFor, jobsIn } from '../downtime/planner/jobs'
import { plainChoices } from '../downtime/planner/moves'
import { Simulation } from '../downtime/simulation'
import { isAffliction } from '../engine/actions/timed-effects'
import { livingParty } from '../engine/clock'
import { partyTreatments } from '../engine/treatment'
import type { World } from '../engine/world'

/**
 * The days until every survivor of the party is fit, after triage and on the plain plan: Infinity if the party's own
 * medics cannot do it within a year, and null if nobody survived.
 */
export function daysToRecover(world: World, seed: number): number | null {
  if (!livingParty(world).some(({ side }) => side === 'party')) return null
  // Hunger or cold would keep them from ever being fit, and is not the fight's doing.
  for (const { id, state } of livingParty(world)) {
    for (const effect of state.effects.filter(isAffliction)) world.rules.actions.endEffect(world, id, effect.id)
  }
  if (partyTreatments(world).some(({ blocked, elective }) => !blocked && !elective)) treatAll.run(world, {})

  const simulation = new Simulation(world.rules, { campaign: world.campaign, characters: world.party(), plan: null })
  const rest = simulation.schedule()
  const plan = simulation.schedule(blocksFor(simulation.world, rest, plainChoices(jobsIn(simulation, rest))))
  // The fight has used this seed's own dice.
  const { fitOn } = simulation.run(plan, ~seed - 1)
  return Math.max(0, ...fitOn.filter((_, i) => world.character(plan.party[i] ?? 0).side === 'party'))
}
