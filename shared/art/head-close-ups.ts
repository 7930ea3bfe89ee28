import { bothSides, drop, ink, moved, rays, star, type Drawing } from './drawing'
import { oval } from './paths'
import { blow, GROUND, REELING, SEEING_STARS, statesOfMind, throb } from './signs'

const PROFILE = [
  ink(
    'flesh',
    'M-22 56C-17 44-16 32-21 22-29 12-34 2-33-10-32-28-17-38 1-38 17-38 27-29 28-15 28-11 27-9 27-7 29-2 33 4 35 8 35 11 31 11 29 12 29 14 31 16 30 18L27 19.3C29 20 30 22 28 24 27 26 29 29 27 32 24 36 16 34 11 33 9 40 10 48 13 56Z',
  ),
  ink('line', 'M17-3q3.5 2.5 7 0M27 19.3h-3.5M-3 5c-1-7-10-6-9 1 1 5 3 10 8 9'),
  ink('fine', 'M16-9q5-2 10 0M11 33C4 31 0 26-2 19M-6 5c-2-2-4 0-2 4M29 10q-3 0-3-3'),
]

/** A smaller head, with room round it for what is happening to it. */
const lowProfile = (...on: Drawing) => moved('translate(-2 13) scale(0.76)', ...PROFILE, ...on)

const FACE = [
  ink('flesh', 'M-14 26C-14 40-17 44-40 51V60H40V51C17 44 14 40 14 26Z'),
  ...bothSides(ink('flesh', 'M26-4c7-6 8 4 6 9-1 5-4 9-8 7Z')),
  ink(
    'flesh',
    'M0-40C17-40 28-29 27-10 27 4 25 16 20 25 15 33 8 38 0 38S-15 33-20 25C-25 16-27 4-27-10-28-29-17-40 0-40Z',
  ),
  ...bothSides(
    ink('line', 'M6-10q7-4 14 0M7-3q5.5 4 11 0M0 13q3 0 5-2M0 23q4-1 9 1'),
    ink('fine', 'M3.5-4Q3 4 5.5 9M0 28q3 0 5-1'),
  ),
]

const LIDS = 'M-38 3Q-20-19 1-18T38 3Q20 19 0 18T-38 3Z'
const eye = (pen: 'flesh' | 'sore') => [
  ink('flesh', LIDS),
  ink(pen, oval(0, -1, 16.5)),
  ink(pen === 'sore' ? 'red' : 'fine', rays([0, -1], [9, 14], [0, 345], 24), 0.7),
  ink('solid', oval(0, -1, 6.5)),
  ink('paper', 'M4-5h0', 4),
  ink('line', 'M-38 3Q-20-19 1-18T38 3', 2.4),
  ink('fine', 'M-33-9Q-17-26 2-25T35-8M-24 19Q0 29 25 18'),
]
const bothEyes = (pen: 'flesh' | 'sore') =>
  bothSides(
    ...moved('translate(22 8) scale(0.47)', ...eye(pen)),
    ink('line', 'M7-8Q22-17 40-8', 2),
    ink('fine', 'M4 12Q3 24 8 33q-3 5-8 5'),
  )

const BRAIN = [
  ink('flesh', 'M-10 14C-9 26-12 34-15 44h9C-2 34 1 26 2 14Z'),
  ink('flesh', 'M-34 10C-37 22-26 30-15 27-9 25-7 19-8 13Z'),
  ink('fine', 'M-33 17Q-22 22-9 17M-30 23Q-21 26-11 22'),
  ink(
    'sore',
    'M-36 10c-7-4-7-14-2-18-1-9 5-15 11-16 3-7 12-9 18-7 6-4 16-3 20 1 8-1 15 4 16 9 9 2 13 10 11 16 4 7-1 15-9 15-1 8-10 11-16 9-6 4-15 2-19-2-7 1-12 0-15-3-6 2-12 0-15-4Z',
  ),
  ink(
    'red',
    'M29 10C24 2 14 1 8 3S-6 2-10-3M-9-31c4 5-2 9 2 14s7 6 5 12M11-30c-4 4 1 8-2 12M27-21c-5 0-8 4-6 8s-3 7-8 5M38-5c-4-2-8-1-10 2M-27-24c4 2 3 7 8 7s5 5 3 8M-38-8c4-2 9 0 10 4s6 4 9 2M-21 14c-3-3-3-7-7-8M-6 17c0-5-4-7-8-8M13 19c1-5-3-9-9-8M6-11c3-3 6-3 9-8',
    1.1,
  ),
]

const SKULL = [
  ink('flesh', 'M-21 14-19 31C-14 42 14 42 19 31L21 14Z'),
  ink(
    'flesh',
    'M0-40C20-40 32-27 32-10 32-2 29 3 30 9 31 16 23 18 17 19L15 28Q0 32-15 28L-17 19C-23 18-31 16-30 9-29 3-32-2-32-10-32-27-20-40 0-40Z',
  ),
  ...bothSides(
    ink('solid', 'M5-1C6-8 21-9 23-2 25 6 19 10 13 9 7 9 4 4 5-1ZM0 7l4.5 10Q2 19 0 17Z'),
    ink('fine', 'M5 23v11M10 22v10M27-16Q24-10 27-3'),
  ),
  ink('fine', 'M0 23v12M-14 23Q0 25 14 23'),
]

const inMind = (...thought: Drawing) => [
  ...PROFILE,
  ink('wash', oval(-3, -17, 23, 16, -6)),
  ...moved('translate(-3 -17)', ...thought),
]

export const HEAD_CLOSE_UPS = {
  ...statesOfMind(inMind),
  head: lowProfile(...blow(14, -35)),
  headache: [...PROFILE, ...throb(8, -18)],
  dazed: lowProfile(...REELING),
  shellShocked: [
    ...PROFILE,
    ink('red', 'M-20-8q-6 14 0 28M-29-14q-9 20 0 40M-38-20q-12 26 0 52', 1.8),
    ink('hurt', star(-7, -14, 10, 8, 0.5)),
  ],
  faceDown: [
    ...moved(
      'translate(2 -2) rotate(90) scale(0.85)',
      ...PROFILE,
      ink('wash', 'M27-15C27-2 33 4 35 8L29 12 27 32C14 26 12-4 27-15Z'),
    ),
    ...GROUND,
  ],
  brain: BRAIN,
  concussion: [
    ...PROFILE,
    ...moved('translate(-3 -16) scale(0.56)', ...BRAIN.slice(3)),
    ink('red', 'M-36-24q-6 12-2 26M33-29q6 8 5 19M-42-18q-3 8-2 15', 1.6),
  ],
  skull: [
    ...SKULL,
    ink('wash', 'M0-40C12-40 21-35 26-28 22-16 6-12-4-18-8-26-6-34 0-40Z'),
    ink('red', 'M11-38l-4 7 5 5-6 6 2 7M12-26l8 1M7-31l-7 1', 2.2),
  ],
  face: [
    ...FACE,
    ink('wash', 'M-26 4Q0 8 26 2C25 12 23 19 20 25 15 33 8 38 0 38S-15 33-20 25Q-25 16-26 4Z'),
    ink('red', 'M11 13l10-7M13 18l8-6', 2),
  ],
  nose: moved(
    'translate(-43 -8) scale(1.9)',
    ...PROFILE,
    ink('sore', 'M27-7C29-2 33 4 35 8 35 11 31 11 29 12 24 12 22 9 24 5Z', 0.8),
    ink('red', 'M33-1l-3.5.5.5 2.5-3.5 0', 1.2),
    ink('red', rays([31, 0], [6, 10], [-60, 10], 3), 0.9),
  ),
  eye: [
    ...eye('sore'),
    ink('red', 'M-31 3l6-1 4 3M-25 2l3-5M32 3l-6 1-4-3M26 4l-4 5', 0.9),
    ink('line', 'M-32-27Q0-43 34-25', 2.6),
  ],
  eyes: [...bothEyes('sore'), ink('hurt', star(0, -28, 11)), ink('red', rays([0, -28], [8, 15], [45, 315], 4), 1.1)],
  stars: [...bothEyes('flesh'), SEEING_STARS],
  ear: [
    ink('flesh', 'M-26-12C-26-30-12-38 0-36 14-34 20-22 18-8 17 4 8 12 4 22 1 32-6 37-13 36-21 35-24 28-23 18'),
    ink('line', 'M-20-12C-19-25-10-31-1-29 9-28 13-19 11-8 10-1 5 5 2 11M-20-12c3 3 8 2 11 5'),
    ink('sore', 'M-19-2C-12-9 1-7 0 3-1 9-6 10-7 15-10 21-17 19-17 13-13 9-14 3-19-2Z'),
    ink('fine', 'M-12-20C-4-24 6-18 5-6M-16 27q4 4 9 0'),
    ink('red', 'M25-12q5 12 0 24M32-18q8 18 0 36M39-22q9 22 0 44', 1.8),
  ],
  artery: [
    ink(
      'flesh',
      'M-44-56C-38-30-30-20-27-8-22 10-24 30-50 44V60H44C26 50 14 30 15 7 22 8 33 11 36 5 39 1 36-3 38-6 41-8 40-11 37-12L40-14C42-16 39-20 39-22 42-23 47-23 47-27L36-56Z',
    ),
    ink('fine', 'M15 7C6 4 0-3-3-13M37-12h-5'),
    ink('red', 'M-2 56C-4 40-3 22-6 6', 6),
    ink('red', 'M-6 6C-10-6-15-14-16-30M-6 6C-2-4 2-10 2-24', 3.6),
    ink('red', 'M-13-12l-10-6M1-13l11-5 6-8M-16-30l-5-9M2-24l-3-11', 1.6),
    ink('gap', 'M-9 25l11-5', 2.4),
    ink('hurt', drop(25, 22, 4) + drop(34, 14, 2.6)),
  ],
} satisfies Record<string, Drawing>
