import type { Stat } from '../names'
import type { ConditionKind } from '../sheet/state'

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
  /** A Focus takes one away. Staunch Bleeding, the fight's end, any day, or a day with sleep takes all. */
  endedBy?: Cure[]
  /** It is of something, as a Fear is. */
  hasSubject?: boolean
}

type Cure = 'focus' | 'staunch' | 'fightEnd' | 'firstAid' | 'day' | 'sleep'

export const isEndedBy = (kind: ConditionKind, cure: Cure) => CONDITION_RULES[kind].endedBy?.includes(cure) ?? false

export const CONDITION_RULES: Record<ConditionKind, ConditionRules> = {
  bleeding: {
    name: 'Bleeding',
    effect: '1 damage for each when a round starts',
    ends: 'Staunch Bleeding',
    brief: 'till staunched',
    endedBy: ['staunch'],
  },
  dying: {
    name: 'Dying',
    effect: '1 AP at most, and an Endurance test each round. The third is death',
    ends: 'Staunch Bleeding, or one for each critical success',
    brief: '',
    endedBy: ['staunch'],
  },
  stunned: {
    name: 'Stunned',
    effect: 'No action but Focus, and no reactions',
    ends: 'One for each Focus',
    brief: 'till Focus',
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
