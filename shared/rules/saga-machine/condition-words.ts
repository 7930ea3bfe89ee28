import type { ConditionKind } from './state'

/** What each condition does, how it ends, and that ending in a word or two for a chip. */
export const CONDITION_WORDS: Record<ConditionKind, { name: string; effect: string; ends: string; brief: string }> = {
  bleeding: {
    name: 'Bleeding',
    effect: '1 damage for each when a round starts',
    ends: 'Staunch Bleeding',
    brief: 'till staunched',
  },
  dying: {
    name: 'Dying',
    effect: '1 AP at most, and an Endurance test each round. The third is death',
    ends: 'Staunch Bleeding, or one for each critical success',
    brief: '',
  },
  stunned: {
    name: 'Stunned',
    effect: 'No action but Focus, and no reactions',
    ends: 'One for each Focus',
    brief: 'till Focus',
  },
  dazed: {
    name: 'Dazed',
    effect: '⊖ on every test and on the Defense roll',
    ends: 'One for each Focus',
    brief: 'till Focus',
  },
  prone: {
    name: 'Prone',
    effect: 'Half Move and ⊖ on her melee attacks. Attacks on her take ⊕ up close and ⊖ from afar',
    ends: 'One for each time she stands',
    brief: 'until up',
  },
  hindered: {
    name: 'Hindered',
    effect: '⊖ on attacks and on Dexterity and Speed tests',
    ends: 'When its cause is gone',
    brief: 'till freed',
  },
  disabled: {
    name: 'Disabled',
    effect: '1 AP fewer for each. Three is paralysis',
    ends: 'One for each Focus; all with first aid or a day',
    brief: 'till Focus',
  },
  hidden: {
    name: 'Hidden',
    effect: '⊕ on attacks and on the Defense roll, and her targets cannot react',
    ends: 'When she draws attention',
    brief: 'till seen',
  },
  bolstered: {
    name: 'Bolstered',
    effect: 'Can be spent for ⊕ on one test',
    ends: 'When spent, or with the fight',
    brief: 'till spent',
  },
  fear: { name: 'Fear', effect: 'A reminder of what frightens her', ends: 'Focus', brief: 'till Focus' },
  desire: {
    name: 'Desire',
    effect: 'Calls for Det-10, with ⊖ for each further Desire',
    ends: 'Indulging it, or sleep',
    brief: '',
  },
  fixation: { name: 'Fixation', effect: 'May put ⊖ on tests about anything else', ends: 'Focus', brief: 'till Focus' },
}
