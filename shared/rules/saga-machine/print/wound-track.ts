import { heading, type Band, type Drawing } from '../../../print/blocks'
import {
  box,
  CAPTION,
  cross,
  ring,
  SHEET_WIDTH,
  slash,
  STRONG,
  tickBox,
  times,
  words,
  type Graphic,
} from '../../../print/marks'
import type { Tally } from '../../../print/tallies'
import { dropsAtHealth } from '../bodies/vehicles'
import { trackBox, writeIn } from '../../../print/track'
import { DEATH } from '../conditions/conditions'
import type { SagaCharacter } from '../game'
import { armorLeft, countOf, dyingTn, health, woundTotal } from '../sheet/scores'
import { INJURY_NAMES, type Injury } from '../sheet/state'

const WIDTH = 576
const MOST_IN_A_LINE = 24
const MOST_FOR_HEALTH = 2 * MOST_IN_A_LINE
const BOXES_WHEN_BLANK = 16

const MULTIPLES = ['Wounds turn grave; gain Dying', 'Gain another Dying', 'Gain another Dying']

export const injuryMark = (kind: Injury['kind'], x: number, y: number, r: number): Graphic =>
  kind === 'fatigue' ? ring(x, y, 0.75 * r, 1.4) : kind === 'grave' ? cross(x, y, r) : slash(x, y, r)

/** The kind of the injury that takes the Wound Total to this point. */
function kindAt(injuries: Injury[], point: number): Injury['kind'] | undefined {
  let total = 0
  return injuries.find(({ value }) => (total += value) >= point)?.kind
}

/** Something huge gets several points to a box. */
const pointsInABox = (character: SagaCharacter | null) =>
  character ? Math.ceil(health(character) / MOST_FOR_HEALTH) : 1

function boxesFor(character: SagaCharacter | null, multiple: number): Drawing {
  const span = character ? health(character) : BOXES_WHEN_BLANK
  const step = pointsInABox(character)
  const count = Math.ceil(span / step)
  const lines = Math.ceil(count / MOST_IN_A_LINE)
  const across = Math.ceil(count / lines)
  const pitch = Math.min(64, WIDTH / across)
  const [width, height] = [pitch - (pitch > 30 ? 4 : 2), lines > 1 ? 27 : 34]

  const boxes = times(count, (i) => {
    const [x, y] = [pitch * (i % across), (height + 2) * Math.floor(i / across)]
    if (!character) return [box(x, y, width, height)]
    const number = multiple * span + Math.min(span, (i + 1) * step)
    const kind = kindAt(character.state.injuries, multiple * span + i * step + 1)
    const r = Math.min(8, width / 4)
    return [
      ...trackBox(x, y, width, height, number, i === count - 1),
      ...(kind ? [injuryMark(kind, x + width - r - 5, y + height - r - 4, r)] : []),
    ]
  })
  return {
    height: lines * (height + 2) + 3,
    marks: [
      ...boxes,
      words(`${multiple + 1}× Health`, WIDTH + 12, 9, STRONG),
      words(
        character && dropsAtHealth(character) ? 'Out of the fight' : (MULTIPLES[multiple] ?? ''),
        WIDTH + 12,
        25,
        CAPTION,
      ),
    ],
  }
}

function totals(character: SagaCharacter | null): Drawing {
  const dying = character ? countOf(character, 'dying') : 0
  return {
    height: 34,
    marks: [
      words('Wound Total', 0, 18, STRONG),
      ...writeIn((character && woundTotal(character)) || '', 92, 18),
      words('Dying', 162, 18, STRONG),
      ...times(DEATH, (i) => tickBox(222 + 32 * i, 18, i < dying, 12.5)),
      words('The third is death.', 307, 18, CAPTION),
      words('Stress', 448, 18, STRONG),
      ...writeIn(character?.state.stress || '', 498, 18),
      words('Dying test, each round', WIDTH + 12, 10, STRONG),
      words(`End against total − ${character ? health(character) : 'Health'}`, WIDTH + 12, 26, CAPTION),
      ...writeIn(character && dying ? dyingTn(character) : '', SHEET_WIDTH - 44, 18),
    ],
  }
}

export function woundTrack(character: SagaCharacter | null): Band {
  const step = pointsInABox(character)
  const hint = character
    ? `One box per ${step > 1 ? `${step} points` : 'point'}:`
    : 'In each row, use as many boxes as your Health:'
  const key = (
    [
      ['wound', 560],
      ['grave', 630],
      ['fatigue', 738],
    ] as const
  ).flatMap(([kind, x]) => [injuryMark(kind, x, 12, 5), words(INJURY_NAMES[kind], x + 13, 12, CAPTION)])
  const { height, marks } = heading('Wound track', SHEET_WIDTH)
  const head = { height: height + 9, marks: [...marks, words(hint, 546, 12, CAPTION, { align: 'right' }), ...key] }
  const body =
    character && dropsAtHealth(character)
      ? [boxesFor(character, 0)]
      : [...MULTIPLES.map((_, multiple) => boxesFor(character, multiple)), totals(character)]
  return { columns: [{ x: 0, sections: [{ head, body }] }] }
}

export function tallies(character: SagaCharacter): [Tally, ...Tally[]] {
  const [full, { armor }] = [health(character), character.sheet.armor]
  const drops = dropsAtHealth(character)
  return [
    {
      label: drops ? `Wound Total: out at ${full}` : `Wound Total: Dying at each multiple of ${full}`,
      boxes: full * (drops ? 1 : MULTIPLES.length),
      heavyEvery: full,
      crossed: woundTotal(character),
    },
    { label: 'Armor', boxes: armor, crossed: armor - armorLeft(character), drains: true },
    { label: 'Dying', boxes: drops ? 0 : DEATH, heavyEvery: DEATH, crossed: countOf(character, 'dying') },
  ]
}
