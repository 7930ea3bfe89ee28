import type { Action, Step } from '../../../engine/actions/schema'
import { HIDING, READY } from '../conditions/standing'
import { ON_FIRE } from './hazards'
import { condition, ends, gives, special } from './steps'

const PARTIAL = 'Partial cover'
const FULL = 'Full cover'
const DISARMED = 'Disarmed'

const partialCover = gives({ title: PARTIAL, cover: 'partial', until: 'fight' })
const fullCover = gives({ title: FULL, cover: 'full', until: 'fight' })
const leaving = [ends(PARTIAL), ends(FULL), ends(HIDING)]

const own = (name: string, ap: number, steps: Step[] = []): Action => ({ name, ap, targets: 'self', rolls: [], steps })

const hit = { stat: 'str', against: 'defense' } as const

/** Reloading is a command of its own, because its AP depends on the weapon. */
export const COMMON_ACTIONS: Action[] = [
  own('Move', 2, [...leaving, { kind: 'note', text: 'moves up to their Speed' }]),
  own('Step', 1, [...leaving, { kind: 'note', text: 'steps 5 ft, and provokes nobody' }]),
  own('Take cover', 1, [ends(FULL), partialCover]),
  own('Take full cover', 1, [ends(PARTIAL), fullCover]),
  own('Move to cover', 2, [ends(FULL), ends(HIDING), partialCover]),
  own('Move to full cover', 2, [ends(PARTIAL), ends(HIDING), fullCover]),
  {
    ...own('Hide', 1, [gives({ title: HIDING, until: 'fight', note: 'Until they move or attack' })]),
    rolls: [{ stat: 'agi', against: 8 }],
  },
  own('Ready', 2, [gives({ title: READY, until: 'turn', note: 'The next attack is paid for' })]),
  own('Reset DEF', 2, [special('resetDef')]),
  own('Stand', 1, [{ kind: 'clear', condition: 'prone' }]),
  own('Pick up a weapon', 1, [ends(DISARMED)]),
  own('Draw', 1),
  own('Draw from a satchel', 2),
  own('Draw a concealed weapon', 3),
  own('Draw from a backpack', 4),
  {
    name: 'Trip',
    ap: 3,
    targets: 'one',
    rolls: [hit, { stat: 'str', against: { stat: 'agi' } }],
    steps: [condition('prone')],
  },
  {
    name: 'Disarm',
    ap: 3,
    targets: 'one',
    rolls: [hit, { stat: 'str', against: { stat: 'str' } }],
    steps: [gives({ title: DISARMED, until: 'fight', note: 'A weapon is on the ground' })],
  },
  {
    name: 'Grapple',
    ap: 2,
    targets: 'one',
    rolls: [{ stat: 'grapple', against: { stat: 'grapple' } }],
    steps: [special('hold'), { ...special('holdBack'), when: 'failure' }],
  },
  own('Drag', 3, [special('drag')]),
  own('Toss', 3, [special('toss')]),
  own('Release', 1, [special('release')]),
  { name: 'Douse', ap: 2, targets: 'one', rolls: [], steps: [ends(ON_FIRE)] },
]
