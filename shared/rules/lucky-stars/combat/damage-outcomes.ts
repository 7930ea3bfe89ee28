import { limbName } from '../../../engine/bodies'
import type { Key } from '../../../engine/dice/table'
import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { joined, plain, say, toned, type Phrase } from '../../../engine/text/phrase'
import { conditionName } from '../conditions/condition-rules'
import { shownDice } from '../dice/roll-outcomes'
import type { Wound } from '../sheet/state'
import { heldBy, scarName, severityOf, stressHeldBy, woundName } from '../wounds/wound-types'
import type { Hit } from './damage'

export type Susceptibility = 'partial' | 'full' | 'fullExtreme' | 'weak'

export interface Harmed extends Hit {
  who: Id
  susceptibilities: Susceptibility[]
  /** The damage after resistance and weakness. */
  left: number
  /** The target was Dying, so it kills. */
  fatal: boolean
  /** How many times DEF reached 0. */
  breaks: number
  def: [before: number, after: number]
  vit: [before: number, after: number]
  maxDef: number
}

const SUSCEPTIBILITY_WORDS: Record<Susceptibility, string> = {
  partial: ' ÷ 2 (resistant)',
  full: ' × 0 (fully resistant)',
  fullExtreme: ' ÷ 2 (fully resistant)',
  weak: ' × 2 (weak)',
}

export const woundTone = (wound: Wound) => (severityOf(wound) === 'major' ? 'grave' : 'wound')

export const woundPhrase = (wound: Wound) => toned(woundTone(wound), woundName(wound))

/** "9 physical · DEF 4 breaks twice, leaving 3 · VIT 4 → 2": the drag preview and the journal say the same. */
export function arithmeticOf(harm: Harmed): Phrase {
  const { amount, type, extreme, nonLethal, susceptibilities, left, fatal, breaks, def, vit } = harm
  const kind = `${extreme ? 'extreme ' : ''}${type}${nonLethal ? ', non-lethal' : ''}`
  const adjusted =
    susceptibilities.length > 0 &&
    `${susceptibilities.map((susceptibility) => SUSCEPTIBILITY_WORDS[susceptibility]).join('')} = ${left}`
  const dealt = say`${toned('strong', amount)} ${kind}${adjusted}`
  if (fatal) return joined([dealt, toned('wound', 'any damage kills the Dying')])
  if (!left) return dealt
  const times = ['once', 'twice'][breaks - 1] ?? `${breaks} times`
  return joined([
    dealt,
    toned('armor', breaks ? `DEF ${def[0]} breaks ${times}, leaving ${def[1]}` : `DEF ${def[0]} → ${def[1]}`),
    vit[0] > vit[1] && toned('wound', `VIT ${vit[0]} → ${vit[1]}`),
  ])
}

export const harmed = outcome<Harmed>('harmed', (harm, people) => {
  const name = people.name(harm.who)
  const lost = harm.vit[0] - harm.vit[1]
  const what = lost ? toned('wound', `${lost} VIT`) : toned('armor', `${harm.def[0] - harm.def[1]} DEF`)
  const whenDown = harm.fatal || (harm.breaks > 0 && !lost)
  const text = say`${name} ${!harm.left ? 'takes no harm' : whenDown ? 'is hit again' : say`loses ${what}`}`
  return {
    kind: 'harm',
    hit: true,
    text,
    detail: arithmeticOf(harm),
    seen: people.isFriendly(harm.who) ? plain(text) : `${name} ${lost ? 'is hurt' : 'is hit'}`,
  }
})

/** "Bleeding", "1 Stress until dressed" */
export const effectsOf = (wound: Wound): string[] => [
  ...heldBy(wound).map((kind) =>
    conditionName(kind, kind === 'restrained' ? limbName(wound.limb ?? '', wound.body) : ''),
  ),
  ...(stressHeldBy(wound) && wound.stressUntilDressed && !wound.dressed
    ? [`${wound.stressUntilDressed} Stress until dressed`]
    : []),
  ...(stressHeldBy(wound) && wound.stressUntilHealed ? [`${wound.stressUntilHealed} Stress until healed`] : []),
]

export interface Wounded {
  who: Id
  /** Null when the harm left conditions alone. */
  wound: Wound | null
  /** That of the question that it answers, if there was one. */
  key: Key | null
}

export const wounded = outcome<Wounded>('wounded', ({ who, wound }, people) => {
  const name = people.name(who)
  if (!wound) return { kind: 'harm', text: say`${name} takes no wound` }
  return {
    kind: 'harm',
    text: say`${name} takes a ${toned(woundTone(wound), scarName(wound))}`,
    detail: joined([wound.subject, ...effectsOf(wound)]),
    seen: people.isFriendly(who) ? `${name} takes a ${scarName(wound)}` : `${name} is wounded`,
  }
})

export const drained = outcome<{ who: Id; cause: string; lost: number; vit: number; maxVit: number; secret?: boolean }>(
  'drained',
  ({ who, cause, lost, vit, maxVit, secret }, people) => {
    const loss = say`${people.name(who)} loses ${toned('wound', `${lost} VIT`)}`
    const line = partyNews(people, [who], 'harm', say`${loss} to ${cause}`, [`VIT ${vit + lost} → ${vit} of ${maxVit}`])
    return secret ? { ...line, seen: line.seen && plain(loss) } : line
  },
)

export const bloodRolled = outcome<{ who: Id; face: number; sides: number; next: number }>(
  'bloodRolled',
  ({ who, face, sides, next }, people) => {
    const shrinking = next < sides ? `d${sides} → d${next}` : `It stays a d${sides}`
    const detail = face > 3 ? `Above 3 on the d${sides}: nothing is lost` : shrinking
    return {
      ...partyNews(people, [who], 'roll', say`${people.name(who)}’s blood die shows ${face}`, [detail]),
      dice: shownDice(sides, [face]),
    }
  },
)

export const pressureHeld = outcome<{ who: Id }>('pressureHeld', ({ who }, people) =>
  partyNews(people, [who], 'healing', [`Pressure spares ${people.name(who)} a blood die`]),
)
