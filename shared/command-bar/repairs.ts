import type { Verb } from './verbs'
import type { GameTypes } from '../engine/records'
import { refuse } from '../engine/refusal'
import { counted, plain } from '../engine/text/phrase'
import { faultsOf, repairRequest, type RepairRules } from '../downtime/repairs'

/** "repairs rover" */
export const readRepairs = <G extends GameTypes>(all: readonly RepairRules<G>[]): Verb<G> => [
  /^(repairs?|fix(es)?) /i,
  (mechanic, patient) => {
    const found = all.flatMap((rules) =>
      faultsOf(rules, patient).map(({ id, name, hours }) => ({
        label: `${mechanic.name} repairs ${patient.name}’s ${plain(name)}`,
        explain: `${rules.terms}, ${counted(hours, 'hour')}`,
        request: repairRequest(mechanic.id, patient.id, id),
      })),
    )
    return found.length ? found : refuse(`${patient.name} has nothing to repair.`)
  },
]
