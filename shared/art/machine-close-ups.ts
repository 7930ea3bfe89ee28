import { BOLT, bothSides, crack, drop, ink, moved, rays, star, tube, type Drawing } from './drawing'
import { MACHINE } from './machine-figure'
import { oval } from './paths'
import { block, cog, dots, plate } from './shapes'
import { blow, GROUND, REELING, SEEING_STARS, statesOfMind, throb } from './signs'

type Skin = 'flesh' | 'sore'

const spark = (x: number, y: number, radius = 9) => ink('hurt', star(x, y, radius, 8, 0.42))

/** The figure's head and shoulders, with room above them. */
const bust = (scale: number, ...over: Drawing) => [
  ...moved(
    `scale(${scale}) translate(0 -18)`,
    ink('flesh', MACHINE.outline, 1.15 / scale),
    ink('line', MACHINE.lines, 0.7 / scale),
  ),
  ...over,
]

const screen = (...shown: Drawing) => [
  ink('flesh', block(0, 0, 78, 60, 8)),
  ink('sore', block(0, -5, 64, 38, 5), 0.9),
  ink('line', dots('-27,22 -19,22', 2) + 'M8 22h22'),
  ...moved('translate(0 -5) scale(1.15)', ...shown),
]

const lens = (glass: Skin) => [
  ink('flesh', cog(0, 0, 36, 24, 2)),
  ink('line', oval(0, 0, 28)),
  ink(glass, oval(0, 0, 22)),
  ...[0, 60, 120, 180, 240, 300].flatMap((turn) =>
    moved(`rotate(${turn})`, ink(glass === 'sore' ? 'red' : 'fine', 'M-4.5-8H20', 0.8)),
  ),
  ink('solid', 'M-4.6-8H4.6L9.2 0 4.6 8H-4.6L-9.2 0Z'),
  ink('paper', 'M3-3h0', 3.5),
]

const chip = (die: Skin) => [
  ...[0, 90, 180, 270].flatMap((turn) =>
    moved(
      `rotate(${turn})`,
      ink('line', 'M-14-22v-7M-7-22v-7M0-22v-7M7-22v-7M14-22v-7', 2.2),
      ink('fine', `M-14-29l-8-8v-12M0-29V-41M14-29l8-8v-12${oval(0, -43, 2)}`),
    ),
  ),
  ink('flesh', block(0, 0, 44, 44, 3)),
  ink(die, block(0, 0, 28, 28)),
  ink('solid', oval(-18, -18, 1.4)),
]

const gear = (x: number, y: number, radius: number, teeth: number, pen: Skin = 'flesh') => [
  ink(pen, cog(x, y, radius, teeth, 5.5)),
  ink(pen === 'sore' ? 'red' : 'fine', oval(x, y, radius - 10), 0.8),
  ink('flesh', oval(x, y, radius / 5)),
]

/** A hydraulic ram, standing upright. */
const piston = (rod: Skin) => [
  ink(rod, block(0, 14, 8, 40, 0.5)),
  ink('flesh', oval(0, 36, 8) + block(0, -26, 22, 52)),
  ink('flesh', block(0, -2, 27, 7) + oval(0, 36, 3)),
  ink('fine', 'M-6-46V-10M11-36h7v-20'),
]

/** Two struts and the joint between them. */
const limb = (lower: Skin, ...on: Drawing) => [
  ...moved('translate(-12 14) rotate(-32)', ink('flesh', block(0, -36, 20, 64)), ink('fine', 'M0-60V-18')),
  ...moved(
    'translate(-12 14) rotate(70)',
    ink(lower, block(0, -38, 17, 66)),
    ink(lower === 'sore' ? 'red' : 'fine', 'M-8-24H8M-8-52H8', 0.8),
  ),
  ...tube('M-22-20 16-4', 2.5),
  ink('flesh', oval(-12, 14, 14)),
  ink('flesh', cog(-12, 14, 7, 6, 1.5)),
  ...on,
]

const torn = [
  ink('red', 'M-7 0C-8 12-16 14-15 26M0 0C2 12-3 20 2 32M7 0C8 8 16 10 17 20', 2.2),
  ink('flesh', 'M-14-56H14V-2L9 4 5-3 0 5-5-2-9 3-14-4Z'),
  ink('flesh', oval(0, -30, 18)),
  ink('flesh', cog(0, -30, 8, 6, 1.5)),
  spark(21, 25, 8),
  spark(-17, 30, 5),
]

const gripper = (jaws: Skin, palm: Skin = 'flesh') => [
  ink('flesh', block(0, -42, 18, 32)),
  ...bothSides(
    ink(jaws, plate('6,-10 16,-16 32,10 17,38 11,36 20,11', 2)),
    ink('flesh', oval(25.5, 10, 2)),
    ink('fine', 'M14 28l-3-1M16 23l-3-1M18 18l-3-1'),
  ),
  ink(palm, plate('-14,-28 14,-28 20,-14 12,-4 -12,-4 -20,-14')),
  ink('flesh', dots('-10,-14 10,-14', 3)),
]

const foot = (sole: Skin, ankle: Skin) => [
  ink('flesh', block(0, -36, 14, 44)),
  ink(ankle, plate('-14,-10 14,-10 36,14 -36,14')),
  ink('flesh', oval(0, -12, 11)),
  ink('flesh', oval(0, -12, 4)),
  ...[-25, 0, 25].map((x) => ink(sole, block(x, 20, 23, 12))),
]

/** Riveted plating, with something done to it. */
const plating = (...on: Drawing) =>
  moved(
    'rotate(-10)',
    ink('flesh', block(0, 0, 130, 66)),
    ink('fine', 'M-34-33V33M34-33V33'),
    ink('line', dots('-27,-26 -9,-26 9,-26 27,-26 -27,26 -9,26 9,26 27,26', 1.5), 0.8),
    ...on,
  )

const rent = (x: number, y: number) =>
  moved(
    `translate(${x} ${y}) rotate(-14)`,
    ink('sore', 'M-28 0l9-6 6 2 8-5 7 4 8-4L28 0 14 6 8 4 0 9-7 5-14 7Z'),
    ink('solid', 'M-20 0l8-1.5 7-2.5 7 2 8-2L20 0 8 1.5 0 4-7 1.5Z'),
  )

const hose = (...on: Drawing) => [
  ...tube('M-56-26C-30-26-20-10 0-10S30-22 56-22', 13),
  ink('fine', 'M-40-31l-3 12M-32-28l-5 12M-24-24l-5 11M22-22l4 12M31-25l3 12M40-27l2 12'),
  ...on,
]

const gauge = (needle: number) => [
  ink('flesh', oval(0, 0, 37)),
  ink('line', oval(0, 0, 32) + rays([0, 0], [23, 28], [150, 390], 9)),
  ink('red', 'M-22.5 13A26 26 0 0 1-25-7', 5),
  ...moved(`rotate(${needle})`, ink('hurt', 'M-3 4 0-25 3 4Z')),
  ink('flesh', oval(0, 0, 5) + block(0, 20, 16, 6, 1)),
]

const cell = (...on: Drawing) => [ink('flesh', block(0, -33, 14, 8)), ink('flesh', block(0, 3, 42, 66, 5)), ...on]

const wires = (...on: Drawing) => [
  ...[-14, 0, 14].flatMap((y) =>
    tube(`M-56 ${y * 1.6}C-36 ${y * 1.6}-30 ${y}-12 ${y}M56 ${y * 1.6}C36 ${y * 1.6} 30 ${y} 12 ${y}`, 5),
  ),
  ...bothSides(
    ...[-14, 0, 14].map((y) => ink('red', `M10 ${y}l-5-3M10 ${y}h-6M10 ${y}l-5 3`, 1)),
    ink('flesh', block(31, 0, 6, 48)),
  ),
  ...on,
]

const GIRDER = [
  ink('flesh', block(0, 0, 30, 130)),
  ink('line', 'M-10-60V60M10-60V60M-10-50 10-34-10-18M-10 18 10 34-10 50'),
  ink('sore', block(0, 0, 30, 32, 0.5)),
]

const WHEEL = (tire: Skin) => [
  ink(tire, cog(0, 0, 39, 18, 3.5)),
  ink('flesh', oval(0, 0, 23)),
  ink('fine', oval(0, 0, 19)),
  ink('line', oval(0, 0, 5) + dots('0,-12 11.4,-3.7 7,9.7 -7,9.7 -11.4,-3.7', 1.5)),
]

const SNAPPED_ROD = moved(
  'rotate(32)',
  ...piston('sore'),
  ink('red', 'M0 4V26', 7),
  ...crack(0, 15),
  ink('red', rays([0, 15], [10, 19], [-35, 35], 3) + rays([0, 15], [10, 19], [145, 215], 3)),
)

/** A drawing for everything that a person has one for, and for the wounds of machines and vehicles. */
export const MACHINE_CLOSE_UPS = {
  ...statesOfMind(screen),
  head: bust(0.8, ...moved('translate(16 -13) scale(0.75)', ...blow(0, 0))),
  headache: [...chip('flesh'), ...throb(0, 0)],
  dazed: bust(0.7, ...moved('translate(0 6) scale(0.8)', ...REELING)),
  shellShocked: screen(
    ink(
      'hurt',
      'M-22-11h18v3h-18ZM2-11h9v3H2ZM-12-4h30v3h-30ZM-24 3h9v3h-9ZM-8 3H4v3H-8ZM12 3h11v3H12ZM-17 10H9v2h-26Z',
    ),
  ),
  faceDown: [...moved('translate(20 4) rotate(90)', ...bust(0.32)), ...GROUND],
  brain: [...chip('sore'), ink('solid', star(0, 0, 10, 7, 0.55))],
  concussion: screen(ink('red', 'M-6-8A10 10 0 1 0 6-8M0-12V0', 2.6)),
  skull: [...chip('sore'), ink('red', 'M12-34 4-16 9-8-3 2 2 10-10 32M9-8l12 3', 2.4)],
  face: bust(1, ink('wash', oval(0, 14, 28, 24)), ink('red', 'M12 26l13-10M14 32l10-8M-26 4l9-8', 2)),
  nose: [
    ink('flesh', block(0, 0, 66, 66, 8)),
    ink('sore', oval(0, 0, 26)),
    ink('red', oval(0, 0, 18), 0.8),
    ink('solid', oval(0, 0, 8) + dots('-26,-26 26,-26 -26,26 26,26', 1.8)),
    ink('red', 'M5-6l7-4-1-6 7-4M-5 6l-7 5 1 5-6 4', 2.2),
  ],
  eye: [
    ...lens('sore'),
    ink('red', 'M6-5l8-9 9-3M14-14l1-12M8 4l13 7 7-2M-5 7l-6 10-9 4M-11 17l1 9M-8-4l-12-7-2-8', 1.8),
  ],
  eyes: [...lens('sore'), ink('hurt', star(17, -17, 22, 4, 0.2))],
  stars: [...moved('translate(0 13) scale(0.8)', ...lens('flesh')), SEEING_STARS],
  ear: [
    ...tube('M-8 30V-2', 3.5),
    ink('flesh', plate('-18,26 2,26 10,56 -26,56')),
    ink('red', 'M-8-2 8-20', 4),
    ink('hurt', oval(10, -22, 5.5)),
    ink('red', 'M20-32q8 8 2 19M27-37q11 13 3 29', 1.8),
    spark(-12, -5, 8),
  ],
  artery: hose(
    ink(
      'hurt',
      `M-10-6l5-4 4 3 5-4 6 5Q0 0-10-6Z${drop(0, 14, 5) + drop(-13, 10, 2.6) + drop(13, 9, 2.6) + oval(0, 33, 22, 4)}`,
    ),
  ),
  bloodLoss: [
    ...moved(
      'translate(0 -6)',
      ...hose(
        ink('hurt', drop(-18, 8, 4) + drop(16, 10, 4.6) + drop(-17, 24, 2.6)),
        ink('red', 'M-21-14l5 5M13-7l5-5', 2.6),
      ),
    ),
    ink('hurt', oval(0, 32, 28, 5)),
  ],
  lungs: [
    ink('flesh', block(0, 0, 70, 70, 8)),
    ink('line', oval(0, 0, 30) + dots('-28,-28 28,-28 -28,28 28,28', 2)),
    ...[0, 72, 144, 216, 288].flatMap((turn) =>
      moved(`rotate(${turn})`, ink('sore', 'M-3-6C-12-14-10-24-2-27 6-28 12-24 14-21 6-18 4-12 4-6Z')),
    ),
    ink('flesh', oval(0, 0, 7.5)),
  ],
  heart: cell(ink('wash', block(0, 3, 34, 58, 3)), ...moved('translate(0 3) scale(1.15)', ink('hurt', BOLT))),
  vitals: [
    ...gear(0, 0, 38, 8),
    ink('sore', oval(0, 0, 23)),
    spark(0, 0, 18),
    ink('red', 'M10-20l6-6-1-6M-19 13l-6 2-3 7M16 16l7 5', 2),
  ],
  ribs: moved('rotate(58)', ...GIRDER, ink('red', 'M-15 3l7-7 6 7 6-7 5 6 6-4', 2.6)),
  spine: [
    ...moved(
      'rotate(-8) translate(-2 -4)',
      ink('sore', 'M-8-60H8V-2L3 2 0-4-4 1-8-3Z'),
      ink('flesh', block(0, -28, 38, 11)),
      ink('fine', 'M-12-33v10M-4-33v10M4-33v10M12-33v10'),
    ),
    ...moved(
      'rotate(9) translate(3 5)',
      ink('sore', 'M-8 60H8V2L3 6 0 0-4 5-8 1Z'),
      ink('flesh', block(0, 28, 38, 11)),
      ink('fine', 'M-12 23v10M-4 23v10M4 23v10M12 23v10'),
    ),
    ink('red', rays([0, 0], [15, 28], [-25, 25], 3) + rays([0, 0], [15, 28], [155, 205], 3)),
  ],
  flank: plating(...rent(0, -3), ink('hurt', drop(2, 17, 3))),
  twoWounds: plating(...rent(-3, -11), ...rent(3, 11)),
  abdomen: plating(
    ink('solid', block(0, -6, 46, 26, 3)),
    ink('red', 'M-16-10C-24 34 2 40-4-8M2-12C2 44 26 30 15-10', 4),
    ...tube('M-9-12C-12 22 12 24 9-12', 2.4),
  ),
  back: [...gear(-13, 11, 27, 10), ...gear(20, -17, 21, 8, 'sore'), ink('red', rays([6, -1], [20, 28], [30, 70], 3))],
  nerves: wires(),
  spasm: wires(ink('red', 'M-8-26l4-7 4 6 4-7 4 5M-8 32l4-6 4 6 4-7 4 5', 1.6)),
  jolt: wires(...moved('scale(1.5)', ink('hurt', BOLT))),
  body: cell(
    ink('hurt', block(0, 27, 32, 8, 1)),
    ink('fine', [15, 3, -9, -21].map((y) => block(0, y, 32, 8, 1)).join('')),
    ink('red', 'M28-12l7-2-1-6 7-2M-28-12l-7-2 1-6-7-2', 1.6),
  ),
  spent: cell(
    ink('hurt', block(0, 27, 32, 8, 1)),
    ink('fine', [15, 3, -9, -21].map((y) => block(0, y, 32, 8, 1)).join('')),
  ),
  faint: gauge(-100),
  shock: [...gauge(105), ink('red', 'M-24-18l10 7 2 8M-14-11l9-4', 1.4)],
  arm: limb('sore', ink('red', 'M8 28l4-5 4 3 4-6 4 3 4-6', 1.3)),
  brokenArm: limb('sore', ink('red', 'M16-6l4 6-3 4 6 3-1 6', 3), spark(16, -17)),
  lostArm: moved('rotate(-40)', ...torn),
  hand: [...gripper('sore', 'sore'), ink('red', 'M2-28l-5 8 6 5-4 10', 2.4)],
  fingers: [
    ...gripper('sore'),
    ...bothSides(ink('red', 'M17 20l4 1 1 3 4 1', 2.2)),
    ink('red', rays([0, 30], [2, 8], [-120, -60], 3), 1.1),
  ],
  twitch: [...moved('translate(-8 -8) rotate(-40) scale(0.8)', ...gripper('flesh')), spark(25, 25, 13)],
  dropped: [
    ...moved('translate(0 -16) scale(0.72)', ...gripper('flesh')),
    ...moved('translate(0 31) rotate(-14)', ink('sore', block(0, 0, 30, 12))),
    ink('red', 'M-22 16v9M0 10v9M22 12v9', 1.1),
  ],
  leg: moved('rotate(100)', ...limb('sore')),
  brokenLeg: SNAPPED_ROD,
  lostLeg: torn,
  legs: [
    ink('flesh', oval(0, 0, 36)),
    ink('line', oval(0, 0, 31)),
    ...moved('rotate(-28)', ink('wash', 'M-31 0A31 31 0 0 0 31 0Z'), ink('red', 'M-31 0H31M-8 9H8M-13 17H13', 1.4)),
    ink('line', 'M-22 0h13l4 5 5-5 5 5 4-5H22', 2.2),
  ],
  shin: moved('rotate(14)', ...piston('sore'), ink('red', 'M14 8q5 10 0 20M21 11q3 7 0 14M-14 8q-5 10 0 20', 1.3)),
  foot: [
    ...foot('flesh', 'sore'),
    ink('red', 'M17-6l-6 7 5 4-6 9', 2.4),
    ink('red', rays([20, -6], [7, 16], [-90, -10], 3)),
  ],
  toes: [...foot('sore', 'flesh'), ink('red', 'M-24 14l-3 5 4 2-2 5M2 14l-3 5 4 2-2 5', 2)],
  scorch: plating(
    ink('wash', oval(0, 0, 31, 21)),
    ink('sore', star(0, 0, 20, 11, 0.68)),
    ink('solid', star(0, 0, 9, 7, 0.65)),
    ink('red', 'M-14-18q-4-5 0-9t0-9M0-24q-4-5 0-9t0-9M14-18q-4-5 0-9t0-9', 1.3),
  ),
  dent: plating(
    ink('wash', oval(0, 0, 24, 17)),
    ink('wash', oval(-2, 1, 14, 9)),
    ink('red', 'M-22 4Q-16-14 6-14M-12 4Q-8-6 4-6M22-2Q18 12 2 14', 1.6),
    ink('fine', rays([0, 0], [24, 31], [20, 340], 6)),
  ),
  hole: plating(
    ink('sore', star(0, 0, 20, 8, 0.55)),
    ink('solid', oval(0, 0, 7.5)),
    ink('fine', rays([0, 0], [15, 24], [22, 337], 8)),
  ),
  wheel: [...WHEEL('sore'), ink('red', 'M14-33l2 7 7 1-1 8M-34 10l7 3-1 6', 2.2)],
  looseWheel: [
    ...tube('M-56 8H-6', 8),
    ...moved('translate(8 0) rotate(18) scale(0.5 0.95)', ...WHEEL('sore')),
    ink('red', 'M32-14q7 14-4 32M39-8q4 10-2 21', 1.4),
    spark(-14, 8),
  ],
} satisfies Record<string, Drawing>
