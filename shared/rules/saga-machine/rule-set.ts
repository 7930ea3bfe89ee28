import { commandsIn, type Command } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import { percent } from '../../engine/text/phrase'
import { actions } from './actions/action-rules'
import { settleHolds } from './combat/grapple'
import { groupAttack } from './combat/group-attack'
import { timePassed, turns, upkeep } from './combat/rounds'
import { die } from './conditions/conditions'
import { danger, dealWithDanger } from './conditions/dangers'
import { feelsTime } from './conditions/recovery'
import { display } from './display'
import { downtime } from './downtime'
import { propsSchema, settingsSchema, type Saga } from './game'
import { treatments } from './healing/treatments'
import { reconcile } from './sheet/reconcile'
import { edgeScore } from './sheet/scores'
import { sheetSchema } from './sheet/sheet'
import { injuryName, stateSchema } from './sheet/state'

export const sagaMachine: RuleSet<Saga> = {
  id: 'saga-machine',
  name: 'Saga Machine',
  credit: 'Saga Machine is by Tab Creations.',
  sheet: sheetSchema,
  state: stateSchema,
  settings: settingsSchema,
  props: propsSchema,
  freshState: (sheet) => ({ edge: edgeScore({ sheet }) }),
  reconcile,
  settle: settleHolds,

  rolls: {
    attack: { label: 'Attacks', players: true },
    test: { label: 'Tests', players: true },
    dying: { label: 'Dying tests', players: true },
    collapse: { label: 'Collapse tests', players: true },
    medicine: { label: 'First aid and Staunch Bleeding', players: true },
    breather: { label: 'Breathers', players: true },
    surgery: { label: 'Surgery', players: true },
    reaction: { label: 'Dodge and Resist', players: true },
    panic: { label: 'The Panic table', players: true },
    amount: { label: 'Items and hazards', players: false },
    defense: { label: 'Defense rolls', players: false },
    care: { label: 'Medical care', players: false },
    card: { label: 'A card’s 1d10', players: false },
    hours: { label: 'Durations', players: false },
  },
  percent,
  commands: commandsIn(import.meta.glob<Record<string, Command<Saga>>>('./*/*-commands.ts', { eager: true })),
  turns,
  groupAttack,
  actions,

  injuries: ({ state }) =>
    state.injuries.map((injury) => ({ id: injury.id, subject: injury.subject, name: injuryName(injury) })),
  isDead: ({ state }) => state.dead !== null,
  die,
  danger,
  upkeep,
  dealWithDanger,
  treatments,
  feelsTime,
  timePassed,
  // Edge comes back with critical failures, and not with a new game session.
  startEvening() {},

  downtime,
  display,
  tactics: async () => (await import('./combat/tactics')).tactics,
  grammar: async () => (await import('./grammar')).grammar,
  files: async () => (await import('./files')).files,
  print: async () => (await import('./print')).print,
  phone: async () => (await import('./phone')).phone,
  bestiary: async () => (await import('./bestiary')).bestiary,
  demo: () => import('./demo'),
}
