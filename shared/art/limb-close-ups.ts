import { bothSides, crack, ink, moved, rays, shaft, star, tube, type Drawing } from './drawing'
import { HAND } from './figure'
import { curve, oval, points } from './paths'

const broken = (d: string, width: number) => ink('red', d, width + 2.2)

const ARM = ink(
  'flesh',
  'M-52-40C-38-46-26-36-22-24-14-19-7-9-6 3 4-3 18-4 34-9L56-14V4L38 6C22 13 4 25-13 27-20 28-24 24-27 19-35 6-46-6-56-16Z',
)
const UPPER_ARM = shaft([-43, -33], [-18, 14], 5)
const FOREARM = shaft([-10, 12], [44, -6], 3) + shaft([-14, 21], [45, 0], 3)
const arm = (...on: Drawing) => moved('translate(2 4)', ARM, ...on)

const LEG = ink(
  'flesh',
  'M-30-56C-26-36-14-22-8-8-10 2-20 10-20 24-20 34-18 44-18 56H2C4 40 12 24 17 10 23 2 24-6 20-14 16-30 14-42 10-56Z',
)
const THIGH = shaft([-13, -58], [6, -9], 7)
const SHIN = shaft([7, 2], [-7, 60], 6)
const CALF = 'M-2 8C-7 22-11 38-14 56'
const KNEECAP = ink('flesh', oval(16.5, -5, 3.2, 5.5, -8))

/** A limb that ends in a dressing, and where the rest of it was. */
const stump = (limb: string, rest: string, dressing: string) => [
  ink('fine', rest),
  ink('flesh', limb),
  ...moved(dressing, ink('sore', 'M-15-9H15V3C15 16-15 16-15 3Z'), ink('red', 'M-15-4 15 1M-15 2 12 8M15-6-13 7', 0.9)),
]

const DIGITS = [
  '3,5 8,9.5|9,10.6 12,14|12.9,15.2 15.5,18.2',
  '2.4,6.5 6.2,19|6.7,21 8.1,27.2|8.4,28.8 9.3,33.6',
  '.3,7 2.3,19.8|2.5,21.8 2.7,29.5|2.7,31.2 2.8,37',
  '-1.8,7 -1.7,19.5|-1.9,21.5 -2.7,28.4|-2.9,30 -3.4,34.8',
  '-3.8,6.5 -5.3,18|-5.9,19.8 -7.3,24.6|-7.8,26 -8.9,29.4',
].map((digit) => digit.split('|').map((bone) => curve(points(bone))))

const OPEN_HAND = [
  ink('flesh', `${curve(HAND)}L-6-20H6.5Z`, 0.52),
  ink('fine', DIGITS.flat().join(''), 0.8),
  ink('fine', oval(-2.2, 3.2, 1.4) + oval(1.2, 3.2, 1.5) + oval(-0.5, 0.4, 2.6, 1), 0.35),
]
const PALM_BONES = DIGITS.slice(1)
  .map(([palm]) => palm)
  .join('')
const FINGER_BONES = DIGITS.slice(1, 4)
  .flatMap((digit) => digit.slice(1))
  .join('')

const FOOT = [
  ink(
    'flesh',
    'M-34-56C-32-36-29-20-31-6-32 4-40 12-38 21-36 28-26 27-18 25-8 22 2 24 12 26 22 27 32 27 39 26 45 25 45 19 39 17 26 14 8 4-3-6-9-14-9-36-8-56Z',
  ),
  ...tube(shaft([-21, -62], [-19, -10], 7), 7),
  ink(
    'flesh',
    'M-24 6C-30 8-35 15-33 20-30 24-22 20-14 16-12 10-18 6-24 6ZM-26 0C-24-6-14-6-9-1-7 4-10 8-14 8-19 4-24 5-26 0ZM-7 1-1 4-4 13-11 12Z',
  ),
  ...tube('M29 19.5l4 1.2M37 21.5l2 .4', 2.4),
]

const TOES = [
  [-21, -21, 8, 12],
  [-5, -25, 5, 10],
  [7, -21, 4.7, 9],
  [17, -15, 4.4, 8],
  [26, -6, 4, 7],
] as const

export const LIMB_CLOSE_UPS = {
  arm: arm(
    ink('wash', ARM.d),
    ...tube(UPPER_ARM, 5),
    ...tube(FOREARM, 3),
    ink('red', 'M2-14l4-4 3 4 4-4 3 4 4-4M4 32l4-4 3 3 4-5 3 3 4-5', 1.3),
  ),
  brokenArm: arm(
    ...tube(UPPER_ARM, 5),
    broken(FOREARM, 3),
    ...crack(16, 3, 72),
    ...crack(18, 10, 72),
    ink('red', rays([14, 0], [11, 18], [-140, -60], 3)),
  ),
  lostArm: stump(
    'M-56-44C-40-40-26-40-12-36 2-32 6-18 10-2L-12 6-20-12C-22 10-26 30-26 56H-56Z',
    'M16 16l2 5m2 5 2 5m2 5 2 5M-5 22l2 5m2 5 2 5m2 5 2 5',
    'translate(0 4) rotate(-20) scale(0.84)',
  ),
  hand: moved(
    'rotate(-17) scale(2.2) translate(-2 -18.5)',
    ...OPEN_HAND,
    ink('red', PALM_BONES, 2),
    ink('gap', 'M-6.5 14.5l2.5-1.5 2 1.5 2-2 2 1.3 2-2 2.5.5', 1.1),
  ),
  fingers: moved(
    'rotate(-17) scale(3.1) translate(-1 -25)',
    ...OPEN_HAND,
    ink('red', FINGER_BONES, 1.9),
    ink('gap', 'M-3.8 26l1.4-1 1.4.8M1.1 26.5l1.4-1.2 1.6.8M6 24.8l1.2-1.2 1.6.4', 0.8),
  ),
  twitch: [
    ...moved('translate(-4 -6) rotate(-40) scale(1.75) translate(-2 -18.5)', ...OPEN_HAND),
    ink('hurt', star(28, 22, 13, 8, 0.45)),
    ink('red', 'M-24 8q2 10 10 15M-30 13q3 11 11 16', 1.3),
  ],
  dropped: [
    ...moved('translate(-6 -24) rotate(-20) scale(1.45) translate(-2 -18.5)', ...OPEN_HAND),
    ...moved(
      'translate(2 27) rotate(-14)',
      ink('sore', 'M-10-3.5H20L30 0 20 3.5H-10Z'),
      ink('red', 'M-10-7V7M-11 0H-24', 3),
    ),
    ink('red', 'M-22 12v9M20 4v9M28 2v8', 1.1),
  ],
  leg: [LEG, ink('wash', LEG.d), ...tube(CALF, 2.4), ...tube(THIGH, 7), ...tube(SHIN, 6), KNEECAP],
  brokenLeg: [
    LEG,
    ...tube(CALF, 2.4),
    broken(THIGH, 7),
    broken(SHIN, 6),
    KNEECAP,
    ...crack(-3, -32, -20),
    ...crack(2.5, 20, 14),
    ...crack(-1, 35, 14),
  ],
  lostLeg: stump(
    'M-30-56C-28-36-20-18-15 0H15C18-18 22-36 22-56Z',
    'M-13 22v5m0 5v5m1 5 1 5M13 22v5m0 5v5m-1 5-1 5',
    'translate(0 4) scale(1.05)',
  ),
  legs: moved(
    'rotate(-16)',
    ink('line', 'M-60 39H60', 0.7),
    ...bothSides(
      ink(
        'sore',
        'M2-56C3-40 6-28 6-18 4-6 6 6 9 20 10 26 7 32 8 36 12 38 22 38 26 36 24 32 18 28 18 21 20 8 24-4 21-18 23-30 27-42 27-56Z',
      ),
      ink('red', 'M10-21q4-3 8 0M10-13q4 3 8 0', 0.9),
    ),
    ink('red', 'M31-10q7 12 2 26M38-8q5 9 2 19', 1.3),
  ),
  shin: [
    ink('flesh', 'M-16-56C-14-44-24-30-23-14-22 4-11 20-11 36L-14 56H16L9 36C9 14 14-20 16-38 19-44 19-50 17-56Z'),
    ink('wash', oval(0, -4, 13, 24)),
    ...tube('M-8-36C-10-14-7 14-5 40', 2.6),
    broken(shaft([4, -42], [1, 42], 6), 5),
    ink('red', 'M22-18q5 12 0 24M29-14q3 8 0 16M-30-22q-4 10 0 22', 1.3),
  ],
  foot: [
    ...FOOT,
    ink('red', 'M2 7 25 17.5M0 14 22 21.5', 4),
    ...crack(12, 14.5, 112),
    ink('red', rays([14, 8], [9, 17], [-100, -20], 3)),
  ],
  toes: [
    ...TOES.flatMap(([x, y, rx, ry], i) => [
      ink(i < 3 ? 'sore' : 'flesh', oval(x, y, rx, ry)),
      ink('fine', oval(x, y - ry / 2, rx / 2, ry / 3.5)),
    ]),
    ink('flesh', 'M-22 56C-20 36-34 16-30-4-29-13-20-14-12-13 2-19 22-8 30 3 33 18 24 38 22 56'),
    ...tube('M-19 2-10 44M-6-1-3 44M5 1 3 44M14 5 9 44M23 10 14 45', 3),
    ink('red', 'M-21-19-20-5M-5-22-6-8M7-19 6-6', 3.6),
    ink('gap', 'M-25-11l3-2 2 2 3-2M-9-14l3-2 2 2 2-1M3-11l3-2 2 2 2-1', 1.4),
  ],
} satisfies Record<string, Drawing>
