import { commandsIn, type Command } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import { actions } from './actions/action-rules'
import { endHoldsOfWithdrawn } from './combat/grapple'
import { groupAttack } from './combat/group-attack'
import { turns } from './combat/rounds'
import { dieOnGmsWord } from './conditions/conditions'
import { dealWithDanger, upkeep } from './conditions/dangers'
import { danger } from './conditions/standing'
import { endTimers } from './conditions/timers'
import { exactPercent } from './dice/odds'
import { display } from './display'
import { downtime } from './downtime'
import { nothingSchema, type Stars } from './game'
import { feelsTime } from './healing/recovery'
import { treatments } from './healing/treatments'
import { reconcile } from './sheet/edits'
import { alter, freshState } from './sheet/alter'
import { maxLuck } from './sheet/scores'
import { sheetSchema } from './sheet/sheet'
import { stateSchema } from './sheet/state'
import { woundName } from './wounds/wound-types'

export const luckyStars: RuleSet<Stars> = {
  id: 'these-lucky-stars',
  name: 'These Lucky Stars',
  credit: 'These Lucky Stars by Sword in Board Workshop.',
  sheet: sheetSchema,
  state: stateSchema,
  settings: nothingSchema,
  props: nothingSchema,
  freshState,
  reconcile,
  settle: endHoldsOfWithdrawn,

  rolls: {
    initiative: { label: 'Initiative', players: true },
    attack: { label: 'Attacks', players: true },
    test: { label: 'Checks and contests', players: true },
    luck: { label: 'Luck', players: true },
    dying: { label: 'Dying checks', players: true },
    breath: { label: 'Asphyxiating checks', players: true },
    sick: { label: 'Sick checks', players: true },
    medicine: { label: 'Dressing and stabilising', players: true },
    setting: { label: 'A patient’s FORT check', players: true },
    amount: { label: 'Items and hazards', players: false },
    defense: { label: 'Defense rolls', players: false },
    damage: { label: 'Damage', players: false },
    blood: { label: 'Blood dice', players: false },
    supply: { label: 'Supply dice', players: false },
    rounds: { label: 'Durations', players: false },
    repair: { label: 'Repairs in the plan', players: false },
    heal: { label: 'Heal times', players: false },
  },
  percent: exactPercent,
  commands: commandsIn(import.meta.glob<Record<string, Command<Stars>>>('./*/*-commands.ts', { eager: true })),
  turns,
  groupAttack,
  actions,

  injuries: ({ state }) =>
    state.wounds.map((wound) => ({ ...wound, name: `${woundName(wound)}${wound.dressed ? ' (dressed)' : ''}` })),
  isDead: ({ state }) => state.dead !== null,
  die: dieOnGmsWord,
  danger,
  upkeep,
  dealWithDanger,
  treatments,
  feelsTime,
  timePassed: endTimers,
  startEvening(world, who) {
    alter(world, who, { luck: maxLuck(world.character(who)) })
  },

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
