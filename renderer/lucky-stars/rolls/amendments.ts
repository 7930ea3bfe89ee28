import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import type { Tape } from '@shared/engine/real-table'
import { serialOf } from '@shared/engine/records'
import { openingKey } from '@shared/rules/lucky-stars/attack'
import { attacked } from '@shared/rules/lucky-stars/outcomes/attacks'
import { wounded } from '@shared/rules/lucky-stars/outcomes/harm'
import { contested, rolled, type Roll } from '@shared/rules/lucky-stars/outcomes/rolls'
import { rulingKey, type RollRuling } from '@shared/rules/lucky-stars/rolls'
import { askingKey } from '@shared/rules/lucky-stars/wounds'
import type { MenuEntry } from '../../actions/actions'
import { amend } from '../../campaign/writes'
import { useStars } from '../records'

export interface Amendment extends MenuEntry {
  kind: 'luck' | 'less' | 'more' | 'exposed' | 'surprise' | 'wound'
  /** It is for the one who defends, or the second in a contest. */
  theirs?: boolean
  /** Where the roll stands on the scale of advantage. */
  step?: number
}

const nameOf = (id: number) => useStars().characters.get(id)?.name ?? 'someone'

/** A change to an earlier line first shows what it would do to those after it. */
const isLatest = (line: JournalLine) => serialOf(line.id) === serialOf(useStars().feed.at(-1)?.id ?? 0)

const amending = (line: JournalLine, label: string, rulings: Tape) => ({
  label,
  run: () => amend({ serial: serialOf(line.id), rulings, label, review: !isLatest(line) }),
})

function ofRoll(line: JournalLine, { who, key, ruling, pool }: Roll): Amendment[] {
  const name = nameOf(who)
  const ruled = (label: string, change: RollRuling) =>
    amending(line, label, { [rulingKey(key)]: { ...ruling, ...change } })
  const stepped = (by: number) => ({ advantage: pool.advantage + by - pool.given })
  return [
    { kind: 'luck', checked: Boolean(ruling.luck), ...ruled(`Luck for ${name}`, { luck: !ruling.luck }) },
    {
      kind: 'less',
      step: pool.advantage,
      disabled: pool.advantage === -2,
      ...ruled(`Less advantage for ${name}`, stepped(-1)),
    },
    { kind: 'more', disabled: pool.advantage === 2, ...ruled(`More advantage for ${name}`, stepped(1)) },
  ]
}

const ofBoth = (line: JournalLine, [hers, theirs]: [Roll, Roll]): Amendment[] => [
  ...ofRoll(line, hers),
  ...ofRoll(line, theirs).map((amendment) => ({ ...amendment, theirs: true })),
]

/** The ways in which one journal line can be changed in place. */
export function amendmentsOf(line: JournalLine): Amendment[] {
  if (isOutcome(rolled, line)) return ofRoll(line, line.data)
  if (isOutcome(contested, line)) return ofBoth(line, line.data.rolls)
  if (isOutcome(wounded, line)) {
    const { who, key } = line.data
    return key
      ? [{ kind: 'wound', ...amending(line, `Change ${nameOf(who)}’s wound`, { [key]: null, [askingKey(key)]: true }) }]
      : []
  }
  if (!isOutcome(attacked, line)) return []

  const { rolls, exposers, exposed, surprised, surprisable } = line.data
  const target = nameOf(rolls[1].who)
  const opened = (label: string, change: object) =>
    amending(line, label, { [openingKey(rolls[0].key)]: { exposed, surprise: surprised, ...change } })
  const amendments = ofBoth(line, rolls)
  if (exposers.length) {
    const explain = `${target} is ${exposers.join(', ')}.`
    amendments.push({
      kind: 'exposed',
      checked: exposed,
      explain,
      ...opened(`Δ advantage on ${target}`, { exposed: !exposed }),
    })
  }
  if (surprisable)
    amendments.push({
      kind: 'surprise',
      checked: surprised,
      ...opened(`Surprise on ${target}`, { surprise: !surprised }),
    })
  return amendments
}
