import { BOLT, bothSides, drop, ink, moved, rays, tube, type Drawing } from './drawing'
import { FIGURE_LINES, FIGURE_OUTLINE, RIBS } from './figure'
import { curve, mirrored, oval } from './paths'

const TORSO = ink(
  'flesh',
  'M-9-56C-9-42-12-39-30-34-42-31-46-20-48 0L-52 30H-40L-32-8C-30 6-24 16-24 28-24 38-28 46-29 56H29C28 46 24 38 24 28 24 16 30 6 32-8L40 30H52L48 0C46-20 42-31 30-34 12-39 9-42 9-56Z',
)

const WAIST = ink('flesh', 'M-42-56C-40-30-31-16-31 2-31 20-40 34-41 56H41C40 34 31 20 31 2 31-16 40-30 42-56Z')

const HEART = [
  ink('flesh', 'M-21-8-20-34h9v22Z'),
  ...tube('M-1-31l-2-8M7-32v-8M13-29l4-8', 3.4),
  ...tube('M-5-8C-9-30 4-34 13-28 18-24 17-16 16-10', 9),
  ink('sore', 'M-20-14C-30-6-28 12-17 23-8 32 8 40 17 37 27 33 30 14 27 0 25-10 19-16 10-14 2-18-10-19-20-14Z'),
  ...tube('M1-8C1-16 8-20 22-19', 7),
  ink('red', 'M-24 2C-16 4-8-2-4-8M8-7C9 8 6 20 12 35M9 4l9 6 3 9M8 14l-8 5-2 7M-14 2l3 11 -3 6', 1.3),
]

const WHOLE = (pen: 'flesh' | 'sore') =>
  moved(
    'translate(0 -40) scale(0.56)',
    ink(pen, FIGURE_OUTLINE, 2),
    ink(pen === 'sore' ? 'red' : 'fine', FIGURE_LINES, 1.1),
  )

const side = (...on: Drawing) =>
  moved('scale(1.15) translate(-19 -146)', ink('flesh', FIGURE_OUTLINE, 1), ink('fine', FIGURE_LINES), ...on)

const gash = (x: number, y: number) =>
  moved(
    `translate(${14 + x} ${150 + y}) rotate(-24)`,
    ink('hurt', 'M-20 0l8-2.2 4 1 7-2.4 5 1.6 5-1.2L17 0 9 1.6 4 3l-5-1.2-6 1.4-5-1.8Z'),
    ink('line', 'M-9-5v10M-2-6V6M5-5.5v11', 0.9),
  )

const vertebra = (y: number, pen: 'flesh' | 'sore' = 'flesh') =>
  moved(
    `translate(0 ${y})`,
    ...bothSides(ink(pen, 'M10-3Q18-3 25-7q3 2 1 4Q20 3 10 3Z')),
    ink(pen, 'M-13-7Q0-5 13-7q2 1 0 3v7q2 3 0 4Q0 5-13 7q-2-1 0-4v-7q-2-2 0-3Z'),
    ink('fine', 'M-8-2Q0 0 8-2'),
  )

const NERVES = [
  ...moved('translate(0 -40) scale(0.56)', ink('flesh', FIGURE_OUTLINE, 2)),
  ink('red', 'M0-28V56', 2.2),
  ink('hurt', oval(0, -30, 6.5, 5)),
  ...bothSides(
    ink('red', 'M0-4C8 2 20 0 23 10S27 32 34 50', 1.3),
    ink(
      'red',
      'M0 7q7 5 14 3M0 14q7 6 14 4M0 22q7 6 13 5M0 30q6 6 12 6M0 38q6 6 12 8M23 10l4 3M25 22l-1 8M28 33l4 3',
      0.8,
    ),
  ),
]

const [BROKEN_RIB = []] = RIBS.slice(3)

export const TRUNK_CLOSE_UPS = {
  lungs: [
    ...bothSides(
      ink('sore', 'M9-20C12-30 20-29 26-19 34-6 39 14 37 28 36 35 29 33 23 29 17 26 9 27 8 18 7 6 7-8 9-20Z'),
    ),
    ...bothSides(ink('red', 'M13-3 21 8l3 13M15-1l8-7M21 8l9 4 2 8M20 6l-5 11M19-4l1-10M23-8l4 5', 1.1)),
    ...tube('M0-52V-16L13-3M0-16-13-3', 5.5),
    ink('fine', 'M-3-44h6M-3-39h6M-3-34h6M-3-29h6M-3-24h6M-3-19h6'),
  ],
  heart: HEART,
  ribs: moved(
    'scale(2.05) translate(-10.5 -108)',
    ...[...RIBS, ...RIBS.map(mirrored)].flatMap((rib) => [ink('line', curve(rib), 4.6), ink('paper', curve(rib), 3.5)]),
    ink('red', curve(BROKEN_RIB), 4.7),
    ink('line', 'M0 81V114', 5.8),
    ink('paper', 'M0 81V114', 4.7),
    ink('gap', 'M17.2 111.5l-1.2 1.9 1.6 1.3-1.3 1.5.8 1.7', 1.3),
  ),
  vitals: [
    ...moved('translate(0 -13) scale(0.66)', ...HEART),
    ink('red', 'M-50 28h16l3-5 3 5h4l3-13 5 24 3-11h9l2-5 3 9 2-4H50', 1.8),
  ],
  flank: side(...gash(0, 0), ink('hurt', drop(27, 166, 2.6))),
  twoWounds: side(...gash(-2, -9), ...gash(0, 11)),
  abdomen: [
    WAIST,
    ink('wash', oval(0, 5, 27, 31)),
    ink('red', 'M-12-10H9a4 4 0 0 1 0 8H-8a4 4 0 0 0 0 8H9a4 4 0 0 1 0 8H-8a4 4 0 0 0 0 8h8', 5.4),
    ...tube('M-20 22C-23 10-23-6-21-16-19-24-8-19 0-19S19-25 21-16C23-4 23 10 20 22 18 30 4 27 2 38', 7),
    ...bothSides(ink('fine', 'M18-9h7M19-1h7M19 7h7M18 15h7M6-23v7M14-24v7')),
  ],
  back: [
    TORSO,
    ...bothSides(ink('fine', 'M9-26Q8-10 15-4 23-10 26-24M4 44Q14 38 24 42')),
    ink('wash', oval(0, 17, 22, 20)),
    ink('line', 'M0-44V-4', 1.15),
    ink('red', 'M0-4C7 6 6 12 0 17S-6 30 0 40', 3.4),
    ink('red', 'M11 6q6 6 2 15M-11 28q-6-6-2-15', 1.3),
  ],
  spine: [
    ...moved(
      'translate(-3 0) rotate(-7)',
      ink('line', 'M0-60V-12', 16),
      ink('paper', 'M0-60V-12', 14),
      ...[-46, -28].flatMap((y) => vertebra(y)),
      ...vertebra(-10, 'sore'),
    ),
    ...moved(
      'translate(4 2) rotate(8)',
      ink('line', 'M0 14V60', 16),
      ink('paper', 'M0 14V60', 14),
      ...vertebra(11, 'sore'),
      ...[29, 47].flatMap((y) => vertebra(y)),
    ),
    ink('red', 'M-27 6l8-3 6 3 6-5 6 3 6-5 6 3 6-3 10 1', 2),
  ],
  nerves: NERVES,
  spasm: [...NERVES, ...bothSides(ink('red', 'M17-22l7-2-1-6 8-2M28-6l7-1v-6l8-1', 1.6))],
  jolt: [...NERVES, ...bothSides(...moved('translate(26 -17) rotate(20) scale(0.62)', ink('hurt', BOLT)))],
  body: WHOLE('sore'),
  spent: [...WHOLE('flesh'), ...bothSides(ink('hurt', drop(20, -27, 2.8) + drop(29, -15, 3.4) + drop(37, 1, 2.6)))],
  faint: moved('rotate(14) translate(6 6)', ...WHOLE('sore'), ink('fine', 'M-16-36q-5 10 0 20M-23-32q-4 8 0 15')),
  shock: [
    ...WHOLE('sore'),
    ink('red', rays([0, -14], [25, 36], [-200, -130], 4) + rays([0, -14], [25, 36], [-50, 20], 4)),
  ],
  hourglass: [
    ink('flesh', 'M-19-32C-20-12-4-8-3 0-4 8-20 12-19 32H19C20 12 4 8 3 0 4-8 20-12 19-32Z'),
    ink('hurt', 'M-7-11H7Q2-6 0-1-2-6-7-11ZM-16 30Q-14 21 0 15 14 21 16 30Z'),
    ink('red', 'M0 0V16', 0.9),
    ink('line', 'M-23-33H23M-23 33H23', 3.6),
  ],
  bloodLoss: [
    ink('hurt', drop(0, 6, 17) + drop(-29, 14, 6.5) + drop(29, 14, 6.5)),
    ink('paper', 'M-11 6q0 9 8 11', 1.8),
    ink('red', 'M-24 34Q0 42 24 34', 1.1),
  ],
} satisfies Record<string, Drawing>
