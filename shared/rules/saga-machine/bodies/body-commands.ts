import { z } from 'zod'
import { repairInput, repairNow } from '../../../downtime/repairs'
import { idField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { tester } from '../dice/called-tests'
import { rollTest } from '../dice/tests'
import { sagaCommand } from '../game'
import { pilotingTest } from './piloting'
import { repairs } from './repairs'

export const repair = sagaCommand('repair', {
  input: repairInput,
  run: (world, input) => repairNow(world, [repairs], input),
})

/** With the vehicle as its own `pilot`, its unnamed crew roll. */
export const pilot = sagaCommand('pilot', {
  input: z.object({ vehicle: idField, pilot: idField, tn: whole('A TN', 0, LIMITS.score).default(10) }),
  run(world, { vehicle: id, pilot: who, tn }) {
    const vehicle = tester(world, id)
    const what = `Piloting ${vehicle.name}`
    rollTest(world, who, 'test', pilotingTest(vehicle, tester(world, who), tn), { other: id, what: 'Piloting' })
    return what
  },
})
