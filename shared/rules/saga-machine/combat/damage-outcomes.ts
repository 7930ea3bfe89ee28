import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { capitalised, joined, say, toned, type Phrase } from '../../../engine/text/phrase'
import { DAMAGE_NAMES, type DamageType } from '../names'
import type { ArmorValue } from '../sheet/scores'
import { injuryName, type Injury } from '../sheet/state'

export interface ArmorStep {
  which: ArmorValue
  value: number
  pierce: number
  counted: number
  wears: boolean
}

export type Susceptibility = 'immune' | 'vulnerable' | 'resistant'

export interface Harmed {
  who: Id
  attacker: Id | null
  amount: number
  type: DamageType
  critical: boolean
  /** It is Bleeding's damage, or with `cause` that of an effect, and no hit. */
  bleeding: boolean
  cause?: string
  /** Null when it bypassed armor. */
  armor: ArmorStep | null
  tempers: Susceptibility[]
  kind: Injury['kind']
  /** 0 when nothing got through. */
  value: number
  total: number
  health: number
  dying: number
}

export const injuryPhrase = (injury: Pick<Injury, 'kind' | 'value'>) => toned(injury.kind, injuryName(injury))

const SUSCEPTIBILITY_WORDS: Record<Susceptibility, string> = {
  immune: ' × 0 (immune)',
  vulnerable: ' × 2 (vulnerable)',
  resistant: ' ÷ 2 (resistant)',
}

/** "11 piercing − Armor 6 = Wound 5 · Armor 6 → 5": the drag preview and the journal say the same. */
export function arithmeticOf(harm: Harmed): Phrase {
  const { amount, type, critical, armor, tempers, value } = harm
  const worn = armor && armor.value > 0 ? armor : null
  const name = worn && capitalised(worn.which)
  const pierced = worn?.pierce ? ` (${worn.value} − Pierce ${worn.pierce})` : ''
  const dealt = say`${toned('strong', amount)} ${DAMAGE_NAMES[type]}${critical && ', critical'}`
  const past = worn ? say`${dealt} − ${toned('armor', `${name} ${worn.counted}`)}${pierced}` : dealt
  const tempered = say`${worn && tempers.length ? say`(${past})` : past}${tempers.map((susceptibility) => SUSCEPTIBILITY_WORDS[susceptibility]).join('')}`
  return joined([
    say`${tempered} = ${value ? injuryPhrase(harm) : 'no injury'}`,
    worn?.wears && toned('armor', `${name} ${worn.value} → ${worn.value - 1}`),
  ])
}

export const harmed = outcome<Harmed>('harmed', (harm, people) => {
  const name = people.name(harm.who)
  const { value, kind, bleeding, cause, total, health } = harm
  const vaguely = { wound: 'is wounded', grave: 'is gravely wounded', fatigue: 'is worn down' }[kind]
  const verb = bleeding && !cause ? 'bleeds' : 'takes'
  return {
    kind: 'harm',
    hit: !bleeding,
    text: value ? say`${name} ${verb} ${injuryPhrase(harm)}${cause && ` (${cause})`}` : say`${name} takes no harm`,
    detail: joined([arithmeticOf(harm), value > 0 && `Total ${total - value} → ${total} of ${health}`]),
    seen: !value
      ? `${name} takes no harm`
      : people.isFriendly(harm.who)
        ? `${name} ${verb} ${injuryName(harm)}`
        : `${name} ${vaguely}`,
  }
})
