import { commandsIn, type Command } from '../../api/command'
import type { RuleSet } from '../rule-set'
import { die } from './conditions'
import { dealWithDanger, upkeep } from './dangers'
import { display } from './display'
import { downtime } from './downtime'
import { reconcile } from './edits'
import { nothingSchema, type Stars } from './game'
import { exactPercent } from './odds'
import { alter, freshState } from './reconcile'
import { feelsTime } from './recovery'
import { turns } from './rounds'
import { maxLuck } from './scores'
import { sheetSchema } from './sheet'
import { danger } from './standing'
import { stateSchema } from './state'
import { endTimers } from './timers'
import { treatments } from './treatments'
import { woundName } from './wound-types'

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
    defense: { label: 'Defense rolls', players: false },
    damage: { label: 'Damage', players: false },
    blood: { label: 'Blood dice', players: false },
    supply: { label: 'Supply dice', players: false },
    rounds: { label: 'Durations', players: false },
    heal: { label: 'Heal times', players: false },
  },
  percent: exactPercent,
  commands: commandsIn(import.meta.glob<Record<string, Command<Stars>>>('./commands/*.ts', { eager: true })),
  turns,

  injuries: ({ state }) =>
    state.wounds.map((wound) => ({ ...wound, name: `${woundName(wound)}${wound.dressed ? ' (dressed)' : ''}` })),
  isDead: ({ state }) => state.dead !== null,
  die,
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
  jots: async () => (await import('./jots')).jots,
  files: async () => (await import('./files')).files,
  print: async () => (await import('./print')).print,
  bestiary: async () => (await import('./bestiary')).bestiary,
  demo: () => import('./demo'),
}
