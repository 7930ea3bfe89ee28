import type { Stat } from '../names'
import type { ConditionKind, State } from '../sheet/state'

/** What a boon or a bane can fall on: any test, the Defense roll, any attack, a melee attack, or a test of one stat. */
export type RollKind = 'test' | 'defense' | 'attack' | 'melee' | Stat

interface ConditionRules {
  name: string
  /** What it does, how it ends, and that ending in a word or two for a chip. */
  effect: string
  ends: string
  brief: string
  /** One boon or one bane, whatever the condition's count. */
  modifier?: { count: 1 | -1; on: RollKind[] }
  /** The boon or bane on attacks against its bearer, from up close and from afar. */
  attacked?: { close: 1 | -1; far: 1 | -1 }
  halvesMove?: boolean
  /** From this count on, its bearer has no action but Focus and no reactions, and is called this. */
  onlyFocus?: { from: number; called: string }
  /** It can kill if nobody helps, so it stops the clock. */
  danger?: boolean
  /** A Focus takes one away. Staunch Bleeding, the fight's end, any day, or a day with sleep takes all. */
  endedBy?: Cure[]
  /** It is of something, as a Fear is. */
  hasSubject?: boolean
}

type Cure = 'focus' | 'staunch' | 'fightEnd' | 'firstAid' | 'day' | 'sleep'

export const PARALYSIS = 3

export const isEndedBy = (kind: ConditionKind, cure: Cure) => CONDITION_RULES[kind].endedBy?.includes(cure) ?? false

export const CONDITION_RULES: Record<ConditionKind, ConditionRules> = {
  dying: {
    name: 'Dying',
    effect: '1 AP at most, and an Endurance test each round. The third is death',
    ends: 'Staunch Bleeding, or one for each critical success',
    brief: '',
    danger: true,
    endedBy: ['staunch'],
  },
  bleeding: {
    name: 'Bleeding',
    effect: '1 damage for each when a round starts',
    ends: 'Staunch Bleeding',
    brief: 'till staunched',
    danger: true,
    endedBy: ['staunch'],
  },
  stunned: {
    name: 'Stunned',
    effect: 'No action but Focus, and no reactions',
    ends: 'One for each Focus',
    brief: 'till Focus',
    onlyFocus: { from: 1, called: 'Stunned' },
    endedBy: ['focus', 'fightEnd'],
  },
  dazed: {
    name: 'Dazed',
    effect: '⊖ on every test and on the Defense roll',
    ends: 'One for each Focus',
    brief: 'till Focus',
    modifier: { count: -1, on: ['test', 'defense'] },
    endedBy: ['focus', 'fightEnd'],
  },
  prone: {
    name: 'Prone',
    effect: 'Half Move and ⊖ on their melee attacks. Attacks on them take ⊕ up close and ⊖ from afar',
    ends: 'One for each time they stand',
    brief: 'until up',
    modifier: { count: -1, on: ['melee'] },
    attacked: { close: 1, far: -1 },
    halvesMove: true,
    endedBy: ['fightEnd'],
  },
  hindered: {
    name: 'Hindered',
    effect: '⊖ on attacks and on Dexterity and Speed tests',
    ends: 'When its cause is gone',
    brief: 'till freed',
    modifier: { count: -1, on: ['attack', 'dex', 'spd'] },
  },
  disabled: {
    name: 'Disabled',
    effect: '1 AP fewer for each. Three is paralysis',
    ends: 'One for each Focus; all with first aid or a day',
    brief: 'till Focus',
    onlyFocus: { from: PARALYSIS, called: 'paralysed' },
    endedBy: ['focus', 'firstAid', 'day'],
  },
  hidden: {
    name: 'Hidden',
    effect: '⊕ on attacks and on the Defense roll, and their targets cannot react',
    ends: 'When they draw attention',
    brief: 'till seen',
    modifier: { count: 1, on: ['attack', 'defense'] },
    endedBy: ['fightEnd'],
  },
  bolstered: {
    name: 'Bolstered',
    effect: 'Can be spent for ⊕ on one test',
    ends: 'When spent, or with the fight',
    brief: 'till spent',
    endedBy: ['fightEnd'],
  },
  fear: {
    name: 'Fear',
    effect: 'A reminder of what frightens them',
    ends: 'Focus',
    brief: 'till Focus',
    endedBy: ['focus'],
    hasSubject: true,
  },
  desire: {
    name: 'Desire',
    effect: 'Calls for Det-10, with ⊖ for each further Desire',
    ends: 'Indulging it, or sleep',
    brief: '',
    endedBy: ['sleep'],
    hasSubject: true,
  },
  fixation: {
    name: 'Fixation',
    effect: 'May put ⊖ on tests about anything else',
    ends: 'Focus',
    brief: 'till Focus',
    endedBy: ['focus'],
    hasSubject: true,
  },
}

const ROWS = Object.entries(CONDITION_RULES)

/** The table's row for each kind of condition that is held, in the table's order, with the count held. */
export function heldRules({ conditions }: Pick<State, 'conditions'>): (ConditionRules & { count: number })[] {
  if (!conditions.length) return []
  const rows = []
  for (const [kind, rules] of ROWS) {
    let count = 0
    for (const held of conditions) if (held.kind === kind) count += held.count
    if (count) rows.push({ count, ...rules })
  }
  return rows
}
