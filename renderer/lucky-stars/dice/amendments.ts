import { latestCommandId } from '@shared/api/page-records'
import type { InputLog } from '@shared/engine/dice/real-table'
import { overrideKey } from '@shared/engine/dice/table'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import { attacked } from '@shared/rules/lucky-stars/combat/attack-outcomes'
import { wounded } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import { openingKey, type Opening } from '@shared/rules/lucky-stars/combat/exchange'
import { contested, rolled, type Roll } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { RollOverride } from '@shared/rules/lucky-stars/dice/rolls'
import { askingKey } from '@shared/rules/lucky-stars/wounds/wounds'
import type { MenuEntry } from '../../actions/actions'
import { amend } from '../../campaign/writes'
import { useStars } from '../records'

export interface Amendment extends MenuEntry {
  kind: 'luck' | 'less' | 'more' | 'exposed' | 'surprise' | 'opening' | 'wound'
  /** It is for the one who defends, or the second in a contest. */
  theirs?: boolean
  /** Where the roll stands on the scale of advantage. */
  step?: number
}

const nameOf = (id: number) => useStars().characters.get(id)?.name ?? 'someone'

/** A change to an earlier line first shows what it would do to those after it. */
const isLatest = (line: JournalLine) => line.commandId === latestCommandId(useStars())

const amending = (line: JournalLine, label: string, overrides: InputLog) => ({
  label,
  run: () => amend({ commandId: line.commandId, overrides, label, review: !isLatest(line) }),
})

function ofRoll(line: JournalLine, { who, key, override, pool }: Roll): Amendment[] {
  const name = nameOf(who)
  const ruled = (label: string, change: RollOverride) =>
    amending(line, label, { [overrideKey(key)]: { ...override, ...change } })
  const stepped = (by: number) => ({ advantage: pool.advantage + by - pool.given })
  return [
    { kind: 'luck', checked: Boolean(override.luck), ...ruled(`Luck for ${name}`, { luck: !override.luck }) },
    {
      kind: 'less',
      step: pool.advantage,
      disabled: pool.advantage === -2,
      ...ruled(`Less advantage for ${name}`, stepped(-1)),
    },
    { kind: 'more', disabled: pool.advantage === 2, ...ruled(`More advantage for ${name}`, stepped(1)) },
  ]
}

const ofBoth = (line: JournalLine, [first, second]: [Roll, Roll]): Amendment[] => [
  ...ofRoll(line, first),
  ...ofRoll(line, second).map((amendment) => ({ ...amendment, theirs: true })),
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

  const {
    rolls,
    exposers,
    exposed,
    surprised,
    surprisable,
    ranged,
    badRange,
    obscured = 0,
    coverable,
    cover,
  } = line.data
  const target = nameOf(rolls[1].who)
  const opened = (label: string, change: object) =>
    amending(line, label, {
      [openingKey(rolls[0].key)]: { exposed, surprise: surprised, badRange, obscured, cover, ...change },
    })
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
  const toggle = (label: string, checked: boolean | undefined, change: Opening) =>
    amendments.push({ kind: 'opening', checked: Boolean(checked), ...opened(label, change) })
  if (coverable) toggle(`Cover for ${target}`, cover, { cover: !cover })
  if (ranged) toggle('Out of normal range', badRange, { badRange: !badRange })
  toggle(`${target} is obscured`, obscured === 1, { obscured: obscured === 1 ? 0 : 1 })
  toggle(`${target} is heavily obscured`, obscured === 2, { obscured: obscured === 2 ? 0 : 2 })
  return amendments
}
