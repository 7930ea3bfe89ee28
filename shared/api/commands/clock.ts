import { z } from 'zod'
import { passTime } from '../../downtime/advance'
import { AS_PLANNED } from '../../downtime/night'
import { clockCorrected, timeMoved } from '../../downtime/outcomes'
import { checkTimeCanPass, DAY, minutesTillMorning, nightsIn, onTheClock, spanText } from '../../engine/clock'
import { command } from '../../engine/command'
import { text, whole } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { dayField } from '../../engine/records/plan'
import { counted } from '../../engine/text/phrase'

/** It holds for everyone, whatever the plan says, as far as their place allows. */
const restField = text('A kind of rest')

export const advanceDays = command('advanceDays', {
  input: z.object({ days: dayField('The number of days'), rest: restField.default(AS_PLANNED) }),
  run(world, { days, rest }) {
    checkTimeCanPass(world, days * DAY)
    const played = passTime(world, days * DAY, { rest })
    return played ? `Advance ${counted(played, 'day')}` : 'Advance'
  },
})

export const sleepTillMorning = command('sleepTillMorning', {
  input: z.object({ rest: restField.default(AS_PLANNED) }),
  run(world, { rest }) {
    const minutes = minutesTillMorning(world.campaign.minute)
    checkTimeCanPass(world, minutes)
    passTime(world, minutes, { rest })
    return 'Sleep till morning'
  },
})

export const moveClock = command('moveClock', {
  input: z.object({ minutes: whole('The number of minutes', 1, LIMITS.days * DAY), rest: restField.optional() }),
  run(world, { minutes, rest }) {
    checkTimeCanPass(world, minutes)
    const from = world.campaign.minute
    passTime(world, minutes, { rest })
    const passed = world.campaign.minute - from
    if (!nightsIn(from, minutes)) world.report(timeMoved, { minutes: passed })
    return `Pass ${spanText(passed)}`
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
    if (by) for (const { id } of onTheClock(world)) world.rules.downtime.clockSet(world, id, by)
    world.report(clockCorrected, { by })
    return 'Set the clock'
  },
})
