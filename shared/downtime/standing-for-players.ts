import { dateText, DAY, type Clock } from '../engine/clock'
import { pausedWith } from '../engine/fight/encounters'
import { ONLY, type Character } from '../engine/records'
import { counted, percent } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { knownCharacter, knownMedic } from '../players/known'
import type { Entry } from '../players/phone-rules'
import type { Standing } from '../players/standing'
import type { SheetRules } from '../print/rules'
import type { FitDays } from './counts'
import type { Forecast } from './forecast'
import { Simulation } from './simulation'

/**
 * The plan as it would go if all that the players know were all that there is. A date that a secret poison or a hidden
 * medic had moved would give that secret away.
 */
export function simulationForPlayers(world: World): Simulation {
  const saved = world.plans.find(ONLY)
  const party = world.party().flatMap(({ id }) => knownCharacter(world, id)?.full ?? [])
  const medics = saved?.outsiders.flatMap(({ id }) => knownMedic(world, id) ?? []) ?? []
  const characters = [...party, ...medics]
  const isKnown = (who: number | null) => who === null || characters.some(({ id }) => id === who)
  const plan = saved && {
    ...saved,
    outsiders: saved.outsiders.filter(({ id }) => isKnown(id)),
    blocks: saved.blocks.filter(({ who, medic }) => isKnown(who) && isKnown(medic)),
  }
  return new Simulation(world.rules, { campaign: world.campaign, characters, plan: plan ?? null })
}

/** The Downtime screen's figures, with their dates. */
function whenFit({ half, most, sure }: FitDays, { minute, firstDate }: Clock, needs: Entry[]): string {
  const after = (days: number) => `${counted(days, 'day')} (${dateText(minute + days * DAY, firstDate)})`
  if (half === null) {
    if (!needs.length) return 'Will not be fit within a year, as things are planned.'
    return needs.some(({ value }) => value === UNPLANNED)
      ? 'Will not be fit without treatment, and that is not planned yet.'
      : 'Will probably not be fit with the treatment that is planned.'
  }
  if (most === 0) return 'Fit.'
  if (sure) return `Fit in ${after(half)}.`
  if (most === null) return `Probably fit in ${after(half)}, but the treatment that is planned may not be enough.`
  if (half === most) return `Fit within ${after(half)}, nine times in ten.`
  return `Probably fit in ${after(half)}, and nine times in ten within ${after(most)}.`
}

const UNPLANNED = 'not planned'

function needsOf(simulation: Simulation, patient: Character): Entry[] {
  const { world } = simulation
  const schedule = simulation.schedule()
  return world.rules.downtime.kinds.flatMap((kind) =>
    kind.needs(patient, world).map(({ target, title }) => {
      const [first] = schedule.blocksIn({ who: patient.id, kind: kind.id, target })
      const requires = { equipment: world.rules.downtime.equipment, facility: 'a facility', none: null }[
        kind.medic?.requires ?? 'none'
      ]
      return {
        title: kind.medic ? `${kind.label} for ${title}` : `An end to ${title}`,
        value: first ? `planned from ${schedule.dayText(first.day)}` : UNPLANNED,
        detail: !first && requires ? `needs ${requires}` : undefined,
      }
    }),
  )
}

/** Everyone in the party whom the players know of. `forecast` is that of `simulation`, the players' own. */
export function standingForPlayers(
  world: World,
  game: SheetRules,
  simulation: Simulation,
  forecast: Forecast,
): Standing[] {
  const { rules } = world
  return world.party().flatMap(({ id }): Standing[] => {
    const known = knownCharacter(world, id)
    if (!known) return []
    const { name, full } = known
    const bare = { id, name, score: '', injuries: [], conditions: [], needs: [], isFit: false }
    if (!full) return [{ ...bare, fit: 'A card is still to be turned over.' }]
    if (rules.isDead(full)) return [{ ...bare, fit: `${known.health}.` }]

    const danger = rules.danger(full)
    const isFit = !danger && rules.downtime.isFit(full)
    const needs = needsOf(simulation, simulation.world.character(id))
    const outlook = forecast.outlooks.get(id)
    const course = () => {
      if (pausedWith(world, id) || !outlook) return 'Nothing heals until the paused fight is over.'
      const risk = outlook.danger ? ` The risk of falling into danger first is ${percent(outlook.danger)}.` : ''
      return whenFit(outlook, world.campaign, needs) + risk
    }
    const ifSaved = () =>
      outlook?.most === 0 ? '' : ` If they live: ${course().replace(/^./, (first) => first.toLowerCase())}`
    const fit = danger ? `In danger now: ${danger}.${ifSaved()}` : isFit ? 'Fit.' : course()
    return [{ ...bare, ...game.ailments(full), needs, isFit, fit }]
  })
}
