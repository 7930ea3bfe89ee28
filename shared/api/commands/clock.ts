import { z } from 'zod'
import { advance } from '../../downtime/advance'
import { clockCorrected, timeMoved } from '../../downtime/outcomes'
import { dayField } from '../../downtime/plan'
import {
  checkTimeCanPass,
  DAY,
  minutesTillMorning,
  nightsIn,
  passTime,
  pausedCombatants,
  spanText,
} from '../../engine/clock'
import { text, whole } from '../../engine/fields'
import { LIMITS } from '../../engine/limits'
import { counted } from '../../engine/phrase'
import { refuse } from '../../engine/refusal'
import { command } from '../command'

/** Without it, each takes the rest that the plan gives her. */
const restField = text('A kind of rest').optional()

export const advanceDays = command('advanceDays', {
  input: z.object({ days: dayField('The number of days'), rest: restField }),
  run(world, { days, rest }) {
    const played = advance(world, days, rest)
    return played ? `Advance ${counted(played, 'day')}` : 'Advance'
  },
})

export const sleepTillMorning = command('sleepTillMorning', {
  input: z.object({ rest: restField }),
  run(world, { rest }) {
    advance(world, 1, rest, minutesTillMorning(world.campaign.minute))
    return 'Sleep till morning'
  },
})

export const moveClock = command('moveClock', {
  input: z.object({ minutes: whole('The number of minutes', 1, LIMITS.days * DAY), rest: restField }),
  run(world, { minutes, rest }) {
    checkTimeCanPass(world)
    const from = world.campaign.minute
    const nights = nightsIn(from, minutes)
    if (nights) {
      advance(world, nights, rest ?? refuse('That passes a night. Say what kind of rest it was.'), minutes)
    } else {
      passTime(world, minutes)
      world.report(timeMoved, { minutes })
    }
    return `Pass ${spanText(world.campaign.minute - from)}`
  },
})

/** A correction: nobody heals, and nothing that is timed comes any nearer to its end. */
export const setClock = command('setClock', {
  input: z.object({
    minute: z
      .int({ error: 'The clock is set in whole minutes.' })
      .min(0, 'The clock cannot be set to before the first day.')
      .max(1_000_000 * DAY, 'The clock cannot be set past day 1,000,000.'),
    firstDate: z.iso.date({ error: 'That date is not in the calendar.' }).nullable(),
  }),
  run(world, clock) {
    const by = clock.minute - world.campaign.minute
    world.changeCampaign(clock)
    const timed = [...world.party().map(({ id }) => id), ...pausedCombatants(world), ...(world.encounter?.order ?? [])]
    if (by) for (const id of new Set(timed)) world.rules.downtime.clockSet(world, id, by)
    world.report(clockCorrected, clock)
    return 'Set the clock'
  },
})
