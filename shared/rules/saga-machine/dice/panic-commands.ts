import { z } from 'zod'
import { idField } from '../../../engine/records/fields'
import { sagaCommand } from '../game'
import { tester } from './called-tests'
import { rollPanicTable, takeOffer, testPanic } from './panic'

const offerInput = z.object({ who: idField, offer: idField })

/** Rolls what is on offer: the Panic test, or once that is failed, the table. */
export const facePanic = sagaCommand('facePanic', {
  input: offerInput,
  run(world, { who, offer }) {
    const { name } = tester(world, who)
    const taken = takeOffer(world, who, offer)
    if (taken.failed) rollPanicTable(world, who)
    else testPanic(world, who, taken)
    return `${taken.failed ? 'The Panic table' : 'Panic test'} for ${name}`
  },
})

export const waivePanic = sagaCommand('waivePanic', {
  input: offerInput,
  run(world, { who, offer }) {
    takeOffer(world, who, offer)
    return `No Panic for ${world.character(who).name}`
  },
})
