import { BEAST } from './beast-figure'
import { BOLT, crack, drop, ink, moved, rays, shaft, star, tube, type Drawing } from './drawing'
import { oval } from './paths'
import { blow, GROUND, REELING, SEEING_STARS, statesOfMind, throb } from './signs'

/** The figure itself, magnified round one of its points. What is drawn `on` it is in the figure's own units. */
const near = (x: number, y: number, scale: number, ...on: Drawing) =>
  moved(
    `scale(${scale}) translate(${-x} ${-y})`,
    ink('flesh', BEAST.outline, 1.15 / scale),
    ink('line', BEAST.lines, 0.7 / scale),
    ...on,
  )

const head = (...over: Drawing) => [...near(-150, 52, 0.8), ...over]
const lowHead = (...over: Drawing) => [...near(-150, 30, 0.66), ...over]

const whole = (...over: Drawing) => [...near(-3, 126, 0.215), ...over]
const soreWhole = (...over: Drawing) =>
  whole(...moved('scale(0.215) translate(3 -126)', ink('sore', BEAST.outline, 5)), ...over)

const NERVES = ink(
  'red',
  'M-136 48C-100 62-70 80-20 84S80 80 110 92 160 128 180 166M-62 78C-72 130-62 180-64 244M92 86C92 150 130 190 136 244M-20 84q8 30 0 56M14 85q8 24 2 46',
  7,
)
const nerves = (...over: Drawing) => [...near(-3, 126, 0.215, NERVES, ink('hurt', oval(-136, 48, 14))), ...over]

const clawMarks = (x: number, y: number) =>
  moved(
    `translate(${x} ${y}) rotate(24)`,
    ...[-9, 0, 9].map((across) => ink('hurt', `M${across} ${Math.abs(across) / 3 - 18}q5 16 0 32q-1.5-16 0-32Z`)),
  )

const FORELEG = shaft([-66, 118], [-62, 164], 7) + shaft([-62, 172], [-63, 226], 6)
const HIND_LEG = shaft([102, 104], [90, 160], 8) + shaft([93, 168], [133, 204], 6)
const foreleg = (...on: Drawing) => near(-62, 190, 0.66, ...on)
const hindLeg = (...on: Drawing) => near(108, 172, 0.56, ...on)

const TOE_PADS = [
  [-23, -2, -28],
  [-9, -17, -9],
  [9, -17, 9],
  [23, -2, 28],
] as const

/** A paw from below. */
const paw = (pads: 'solid' | 'hurt', claws: 'flesh' | 'hurt') => [
  ...TOE_PADS.flatMap(([x, y, tilt]) =>
    moved(`translate(${x} ${y}) rotate(${tilt})`, ink(claws, 'M-3.2-12Q-2.5-21 0-27 2.5-21 3.2-12Z')),
  ),
  ink(
    'flesh',
    'M-19 56C-19 40-24 32-29 20-35 10-38-4-33-13-29-18-23-17-20-14-21-26-15-33-9-33-4-33-1-30 0-26 1-30 4-33 9-33 15-33 21-26 20-14 23-17 29-18 33-13 38-4 35 10 29 20 24 32 19 40 19 56Z',
  ),
  ...TOE_PADS.map(([x, y, tilt]) => ink(pads, oval(x, y, 6.2, 9.5, tilt))),
  ink(pads, 'M0 1C7 1 9 8 14 13 21 20 16 29 8 27Q0 24-8 27C-16 29-21 20-14 13-9 8-7 1 0 1Z'),
  ink('fine', 'M-9 38l2 7M0 36v8M9 38l-2 7'),
]

const SKULL = [
  ink('flesh', 'M-37 17-8 19 12 8 22 6C24 16 18 25 6 26L-30 24Z'),
  ink('flesh', 'M-33 18l2-9 3 9ZM-20 18.5l2-4 2 4ZM-13 19l2-4 2 4Z'),
  ink('flesh', 'M-38 6l3 12 3-12ZM-26 7l2.5 5 2.5-5ZM-18 7l2.5 5 2.5-5ZM-10 7l3 6 3-6Z'),
  ink('flesh', 'M-42 5C-44-2-38-6-30-8L-12-14C-6-25 8-29 22-26 34-24 41-18 42-10 38-8 37-2 34 3 28 9 18 6 12 5L-2 8Z'),
  ink('solid', `${oval(-1, -9, 8, 6, -18)}M-42 0q2-5 8-5-1 5-8 5Z`),
  ink('line', 'M-8 1Q8 3 24-5', 1),
]

const eye = (iris: 'flesh' | 'sore') => [
  ink('flesh', 'M-38 12Q-26-16 4-18 24-19 39-10 28 16 0 17-20 17-38 12Z'),
  ink(iris, oval(1, -1, 16.5)),
  ink(iris === 'sore' ? 'red' : 'fine', rays([1, -1], [8, 14], [0, 345], 24), 0.7),
  ink('solid', 'M1-15Q8-1 1 13-6-1 1-15Z'),
  ink('line', 'M-43 19-38 12Q-26-16 4-18 24-19 39-10l6-4', 2.6),
  ink('fine', 'M-30-12l5-9M-20-20l6-8M-8-25l7-7M6-26l8-6M20-24l8-5M-22 24l9 3M-6 25l10 2M11 23l10-1M25 15l9-3'),
]

/** A leg that ends in a dressing, and where the rest of it was. */
const severed = (limb: string) => [
  ink('flesh', limb),
  ink('fine', 'M-12-40l3 8M2-44l2 9M12-34l1 8M-4-26l2 8M-9 24v5m0 5v5m0 5v5M9 24v5m0 5v5m0 5v5'),
  ink('sore', 'M-15-5H15V7C15 20-15 20-15 7Z'),
  ink('red', 'M-15 0 15 5M-15 6 12 12', 0.9),
]

/** A beast's own drawings. Its heart, lungs and other organs look like anyone's. */
export const BEAST_CLOSE_UPS = {
  ...statesOfMind((...thought) => [
    ...near(-152, 8, 0.56),
    ink('sore', oval(0, -24, 24, 17) + oval(-17, -2, 2.6), 0.9),
    ...moved('translate(0 -24) scale(0.92)', ...thought),
  ]),
  head: lowHead(...moved('translate(-16 -12) scale(0.7)', ...blow(0, 0))),
  headache: head(...throb(13, -3)),
  dazed: lowHead(...moved('translate(0 8) scale(0.8)', ...REELING)),
  shellShocked: head(
    ink('red', 'M-14-14q-6-8-4-18M-22-10q-9-11-6-24M-30-6q-9-9-9-20', 1.8),
    ink('hurt', star(16, -2, 10, 8, 0.5)),
  ),
  faceDown: [...moved('rotate(-32)', ...near(-160, 58, 0.62, ink('wash', oval(-180, 74, 22, 15)))), ...GROUND],
  concussion: head(
    ink('sore', oval(11, -5, 12, 9)),
    ink('red', 'M3-6q3-5 6 0t5-1 6 1M6-1q4 3 9 0M-14-14q2-9 7-13M-21-12q1-11 7-18', 1.2),
  ),
  skull: [...SKULL, ink('wash', oval(22, -15, 15, 10)), ink('red', 'M20-26l-3 6 5 4-4 6M22-16l8-1', 2.2)],
  face: [...near(-168, 64, 1.15, ink('wash', oval(-178, 74, 24, 16))), ink('red', 'M-14-2l8 13M-7-5l8 13M0-7l7 12', 2)],
  nose: [
    ...near(-180, 70, 1.7, ink('wash', oval(-186, 70, 15, 9, -14)), ink('solid', oval(-198, 70.5, 4.4, 3.8))),
    ink('red', 'M-6-17l-3 6 5 4-4 6', 2),
    ink('hurt', drop(-33, 24, 3)),
  ],
  eye: [...eye('sore'), ink('red', 'M-16-38-7-20M14 20l7 15', 3)],
  eyes: [...moved('translate(0 8) scale(0.8)', ...eye('sore')), ink('hurt', star(0, -32, 11))],
  stars: [...moved('translate(0 12) scale(0.75)', ...eye('flesh')), SEEING_STARS],
  ear: [
    ...near(-134, 26, 1.35, ink('wash', 'M-133 30-129 12-123 32Z')),
    ink('red', 'M26-22q5 12 0 24M33-28q8 18 0 36M40-22q5 14 0 28', 1.8),
  ],
  artery: near(
    -132,
    84,
    0.85,
    ink('red', 'M-138 74C-122 86-108 104-96 134', 5),
    ink('gap', 'M-122 99l10-7', 3),
    ink('hurt', drop(-134, 118, 5) + drop(-146, 108, 3.4)),
  ),
  flank: [...near(44, 108, 0.85), ...clawMarks(2, 0), ink('hurt', drop(-4, 26, 3))],
  twoWounds: [...near(20, 112, 0.75), ...clawMarks(-16, 0), ...clawMarks(19, -6)],
  abdomen: near(
    22,
    132,
    0.95,
    ink('wash', oval(24, 130, 32, 15, -16)),
    ink('red', 'M4 136q4-14 10-3t10-3 10-3 10-3', 5),
    ink('hurt', drop(24, 166, 3.6)),
  ),
  back: near(
    20,
    92,
    0.62,
    ink('wash', oval(20, 86, 40, 14)),
    ink('line', 'M-56 76Q-36 82-14 84M54 82Q80 80 100 88', 2),
    ink('red', 'M-14 84C0 72 10 76 20 85S42 94 54 82', 5.5),
    ink('red', rays([20, 76], [16, 32], [-130, -50], 3), 2.4),
  ),
  nerves: nerves(),
  spasm: nerves(ink('red', 'M-8-20l2-7 5 2 2-8M10-18l4-6 4 3 4-7', 1.6)),
  jolt: nerves(...moved('translate(6 -29) rotate(20) scale(0.7)', ink('hurt', BOLT))),
  body: soreWhole(),
  spent: whole(ink('hurt', drop(-8, -25, 2.8) + drop(4, -21, 3.4) + drop(16, -24, 2.6))),
  faint: moved('rotate(-14)', ...soreWhole(ink('fine', 'M-6-20q10-6 20 0M-2-27q7-4 14 0'))),
  shock: soreWhole(ink('red', rays([4, -4], [16, 30], [-130, -40], 5))),
  arm: foreleg(
    ink('wash', oval(-63, 196, 15, 46)),
    ...tube(FORELEG, 6),
    ink('red', 'M-104 186l6-6 4 6 6-6M-104 206l6-6 4 6 6-6', 2),
  ),
  brokenArm: foreleg(
    ink('red', FORELEG, 8),
    ...crack(-62, 198, 10),
    ink('red', rays([-70, 198], [14, 28], [140, 220], 3), 2.2),
  ),
  lostArm: severed('M-34-56C-30-36-18-24-14-2H14C16-18 26-34 30-56Z'),
  hand: [...paw('hurt', 'flesh'), ink('gap', 'M-17 19l7-5 5 5 6-6 6 5 9-4', 2)],
  fingers: [...paw('solid', 'hurt'), ink('gap', 'M-17-35l4-3 3 1 4-2M6-39l4 2 3-1 4 3', 1.6)],
  twitch: [
    ...moved('translate(-8 6) rotate(-24) scale(0.8)', ...paw('solid', 'flesh')),
    ink('hurt', star(27, -20, 13, 8, 0.45)),
  ],
  dropped: [
    ...near(-166, 84, 0.85),
    ...moved('translate(-14 27) rotate(-14)', ink('red', shaft([-16, 0], [16, 0], 5), 5)),
    ink('red', 'M-28 13v7M-14 11v7M0 11v6', 1.1),
  ],
  leg: hindLeg(ink('wash', oval(104, 160, 24, 50, -16)), ...tube(HIND_LEG, 7)),
  brokenLeg: hindLeg(
    ink('red', HIND_LEG, 10),
    ...moved('translate(96 132) scale(1.5)', ...crack(0, 0, 12)),
    ...moved('translate(113 186) scale(1.5)', ...crack(0, 0, -48)),
  ),
  lostLeg: severed('M-40-56C-42-30-24-16-14-2H14C14-16 34-30 38-56Z'),
  legs: near(
    100,
    196,
    0.6,
    ink('wash', oval(100, 200, 46, 50)),
    ink('red', 'M158 200q10 18 2 40M38 196q-8 18 2 38', 2.2),
  ),
  shin: near(
    126,
    206,
    1,
    ink('wash', oval(134, 204, 14, 18)),
    ink('red', shaft([104, 176], [133, 202], 5) + shaft([136, 209], [136, 244], 4), 5),
    ink('red', 'M154 190q5 12 0 24M161 194q3 8 0 16', 1.3),
  ),
  foot: near(
    128,
    232,
    1.6,
    ink('red', 'M134 212 133 243 123 253M139 212 139 244 134 254', 2.4),
    ink('gap', 'M130 230l3-2 3 2 3-2 3 1', 1.4),
    ink('red', rays([126, 228], [5, 12], [150, 230], 3), 1),
  ),
  toes: [
    ...paw('solid', 'flesh'),
    ...TOE_PADS.slice(0, 3).map(([x, y, tilt]) => ink('hurt', oval(x, y, 6.6, 9.9, tilt))),
    ink('gap', 'M-15-16l4-3 3 3 5-3M3-18l4 3 3-3 5 2', 1.5),
  ],
} satisfies Record<string, Drawing>
