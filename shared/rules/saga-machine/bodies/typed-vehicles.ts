import { isVehicle } from '../../../engine/bodies'
import { readRepairs } from '../../../command-bar/repairs'
import { verbParser } from '../../../command-bar/verbs'
import { toRequest } from '../../../engine/command'
import { readWhole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import type { Parser } from '../../../command-bar/grammar'
import type { Saga } from '../game'
import { pilot } from './body-commands'
import { repairs } from './repairs'

/** "repairs skiff", "pilots skiff", "drives rover vs 12" */
export const readVehicleVerb: Parser<Saga>['read'] = (words, who, world) => {
  const [, before = '', typed] = /^((?:pilots?|drives?|flies) .+) (?:vs|against|tn) (\S+)$/i.exec(words.join(' ')) ?? []
  const tn = typed === undefined ? 10 : readWhole(typed, 'A TN', 0, LIMITS.score)
  return verbParser<Saga>([
    readRepairs([repairs]),
    [
      /^(pilots?|drives?|flies) /i,
      (by, vehicle) => {
        if (!isVehicle(vehicle)) refuse(`${vehicle.name} is not a vehicle.`)
        const label = `${by.name} pilots ${vehicle.name}: Vehicles-${tn}`
        return [{ label, request: toRequest(pilot, { vehicle: vehicle.id, pilot: by.id, tn }) }]
      },
    ],
  ])(before ? before.split(' ') : words, who, world)
}
