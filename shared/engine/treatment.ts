import { livingParty } from './clock'
import type { CommandRequest } from './command'
import { pausedWith } from './fight/encounters'
import { outcome } from './outcome'
import { partyNews } from './party-news'
import type { Id } from './records'
import { refuse } from './refusal'
import { say, toned, type Phrase } from './text/phrase'
import type { World } from './world'

/** One thing that could be done for someone right now. The triage list and the inspector show these. */
export interface Treatment {
  /** The same for the same need, before and after other treatments. */
  key: string
  patient: Id
  /** "First aid" */
  action: string
  /** "Wound 5, acid burns" */
  need: Phrase
  /** "Medicine-10, 10 minutes" */
  terms: string
  /** It is what gets the patient out of danger. */
  urgent: boolean
  /** Left out of "Treat everyone once", as surgery is. */
  elective?: boolean
  /** The name of a button that does all the treatments that have this name. */
  bulk?: string
  warning?: string
  /** Why it cannot be done now. */
  blocked: string | null
  /** Who could do it, the best first. `medic` is null when it needs nobody, and `odds` when it needs no roll. */
  options: { medic: Id | null; odds: number | null; request: CommandRequest }[]
  /** What would lift the block there and then, such as "Give a kit", and to whom it could be done. */
  remedy?: Pick<Treatment, 'action' | 'options'>
}

/** Nobody in a paused fight gives or gets a treatment. */
export function checkNotPaused(world: World, ...people: (Id | null)[]): void {
  for (const id of people.filter((one) => one !== null)) {
    const fight = pausedWith(world, id)
    if (fight) refuse(`${world.character(id).name} is in “${fight.name}”, which is paused. Resume that fight first.`)
  }
}

export const NOBODY_ABLE = 'Nobody is able to do it.'

export const urgentFirst = (a: Treatment, b: Treatment) => Number(b.urgent) - Number(a.urgent)

/** Everything that could be done for the party now, the urgent first. */
export const partyTreatments = (world: World): Treatment[] =>
  livingParty(world)
    .flatMap(({ id }) => world.rules.treatments(world, id))
    .sort(urgentFirst)

export const dangerRoundPassed = outcome<null>('dangerRoundPassed', () => ({
  kind: 'turn',
  text: ['Another round passes'],
}))

export const dangerDealtWith = outcome<{ who: Id }>('dangerDealtWith', ({ who }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)} is ${toned('heal', 'out of danger')}`),
)
