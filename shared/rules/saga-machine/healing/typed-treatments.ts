import type { Parse } from '../../../command-bar/grammar'
import { verbParser, type Verb } from '../../../command-bar/verbs'
import { refuse } from '../../../engine/refusal'
import { joined, percent, plain } from '../../../engine/text/phrase'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { whyNoMedic } from './healing'
import { treatments } from './treatments'

const VERBS = [
  { verb: /^(sta[u]?nch(es)?( bleeding)?( on| for)?|stabili[sz]es?) /i, actions: /^Staunch/, need: 'to staunch' },
  { verb: /^((gives? )?first aid( on| to| for)?|bandages?) /i, actions: /^First aid/, need: 'for first aid' },
  { verb: /^(operates?|surgery)( on)? /i, actions: /surgery$/, need: 'for surgery' },
  { verb: /^treats? /i, actions: /^Staunch|^First aid|surgery$/, need: 'to treat' },
]

/** What triage would offer this medic for this patient. */
const treating = (world: SagaWorld, { verb, actions, need }: (typeof VERBS)[number]): Verb<Saga> => [
  verb,
  (medic, patient) => {
    const due = treatments(world, patient.id).filter(({ action }) => actions.test(action))
    const parses = due.flatMap(({ action, need: what, terms, blocked, options }) =>
      options
        .filter((option) => option.medic === medic.id && !blocked)
        .map(({ odds, request }) => ({
          label: `${action} by ${medic.name}: ${patient.name}’s ${plain(what)}`,
          explain: plain(joined([odds !== null && percent(odds), terms])),
          request,
        })),
    )
    if (parses.length) return parses
    if (!due[0]) refuse(`${patient.name} ${patient.state.dead ? 'is dead' : `has nothing ${need}`}.`)
    return refuse(whyNoMedic(medic) ?? due[0].blocked ?? `${medic.name} cannot do that for ${patient.name}.`)
  },
]

/** "staunches ada", "first aid on ada", "operates on ada", "treats ada" */
export const readTreatment = (words: string[], who: SagaCharacter[], world: SagaWorld): Parse[] =>
  verbParser(VERBS.map((one) => treating(world, one)))(words, who, world)
