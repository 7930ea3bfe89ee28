import { actionSchema, itemSchema, type Action, type Item } from '../../../engine/actions/schema'
import { HOUR } from '../../../engine/clock'
import { harm } from './hazards'

export const GRAPPLED = { condition: 'hindered', subject: 'grappled' } as const

export const COVERS = ['Cover', 'Heavy cover'] as const

const leaving = (titles: readonly string[]) => titles.map((title) => ({ kind: 'endEffect', title }))

const cover = (title: string, count: number) => ({
  kind: 'effect',
  effect: { title, traits: [{ kind: 'cover', count }], until: 'encounter', seen: true },
})

/** Attacks, reloading, Focus, standing and Staunch Bleeding have commands of their own. */
export const COMMON_ACTIONS: Action[] = [
  { name: 'Move', targets: 'self', steps: [] },
  { name: 'Take cover', targets: 'self', steps: [...leaving(COVERS), cover('Cover', 1)] },
  { name: 'Take heavy cover', targets: 'self', steps: [...leaving(COVERS), cover('Heavy cover', 2)] },
  { name: 'Leave cover', ap: 0, targets: 'self', steps: leaving(COVERS) },
  {
    name: 'Grapple',
    rolls: [{ stat: 'str', skill: 'Melee', against: 'defense' }],
    steps: [{ kind: 'condition', ...GRAPPLED }],
  },
  {
    name: 'Escape',
    rolls: [{ stat: 'str', skill: 'Athletics', against: { stat: 'str', skill: 'Melee' } }],
    steps: [{ kind: 'clear', ...GRAPPLED, self: true }],
  },
  { name: 'Let go', ap: 0, steps: [{ kind: 'clear', ...GRAPPLED }] },
  { name: 'Remove a hindrance', targets: 'self', steps: [{ kind: 'special', special: 'hindrance' }] },
].map((action) => actionSchema.parse(action))

export const STARTER_ITEMS: Item[] = [
  {
    name: 'Medkit',
    uses: 3,
    rolls: [{ stat: 'int', skill: 'Medicine', against: 10 }],
    steps: [{ kind: 'heal', amount: { plus: 3 } }],
  },
  { name: 'Clotting foam', uses: 2, steps: [{ kind: 'special', special: 'staunch' }] },
  { name: 'Antidote', steps: leaving(['Poisoned']) },
  { name: 'Extinguisher', uses: 3, steps: leaving(['On fire']) },
  {
    name: 'Stimulant',
    steps: [
      { kind: 'clear', condition: 'dazed' },
      {
        kind: 'effect',
        effect: {
          title: 'Stimulated',
          seen: true,
          traits: [{ kind: 'boon', stats: ['spd', 'end'], count: 1 }],
          timing: { minutesLeft: HOUR, atTheEnd: [harm(2, 'fat')] },
        },
      },
    ],
  },
  {
    name: 'Smoke bomb',
    targets: 'area',
    steps: [{ kind: 'effect', effect: { ...cover('In smoke', 2).effect, until: 'turn', turns: 2 } }],
  },
  {
    name: 'Grenade',
    targets: 'area',
    rolls: [{ stat: 'dex', skill: 'Projectiles', against: 'defense' }],
    steps: [{ ...harm(6, 'sm'), addsMargin: true }],
  },
].map((item) => itemSchema.parse(item))
