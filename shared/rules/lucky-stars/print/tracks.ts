import { isMechanical } from '../../../engine/bodies'
import { heading, type Band, type Drawing } from '../../../print/blocks'
import {
  CAPTION,
  centred,
  cross,
  textStyle,
  ring,
  SHEET_WIDTH,
  slash,
  STRONG,
  times,
  words,
} from '../../../print/marks'
import type { Graphic } from '../../../print/marks'
import type { Tally } from '../../../print/tallies'
import { trackBox, writeIn } from '../../../print/track'
import { conditionOf } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import type { StarsCharacter } from '../game'
import { maxDef, maxLuck, maxVit, stressThreshold } from '../sheet/scores'

const LEFT = 108
const WIDTH = 432
const HINTS = LEFT + WIDTH + 12
const MOST_BOXES = 24
const BOXES_WHEN_BLANK = 12

/** A ring for each size of die, struck through above the one that it has shrunk to. */
export const dieLadder = (sizes: readonly number[], now: number | null, x: number, y: number): Graphic[] =>
  sizes.flatMap((size, i) => [
    ring(x + 10 + 23 * i, y, 8.8, size === now ? 2 : 0.8),
    centred(size, x + 10 + 23 * i, y, textStyle(size === now ? 'strong' : 'plain', 11)),
    ...(now !== null && size > now ? [slash(x + 10 + 23 * i, y, 7, 1.1)] : []),
  ])

interface Track {
  label: string
  hint: [string, string]
  /** Null on a blank sheet. */
  points: { now: number; of: number; boxes: number; isCrossed(point: number): boolean } | null
}

function track({ label, hint, points }: Track): Drawing {
  const count = points?.boxes ?? BOXES_WHEN_BLANK
  const pitch = Math.min(44, WIDTH / count)
  const width = pitch - (pitch > 30 ? 4 : 2)
  const r = Math.min(7, width / 4)
  const boxes =
    count > MOST_BOXES
      ? writeIn('', LEFT, 16)
      : times(count, (i) => [
          ...trackBox(LEFT + pitch * i, 0, width, 32, i + 1, i + 1 === points?.of),
          ...(points?.isCrossed(i + 1) ? [cross(LEFT + pitch * i + width - r - 5, 28 - r, r)] : []),
        ])
  return {
    height: 38,
    marks: [
      words(label, 0, 16, STRONG),
      words(points ? `${points.now}/${points.of}` : '', LEFT - 12, 16, STRONG, { align: 'right', room: 50 }),
      ...boxes,
      ...hint.map((line, i) => words(line, HINTS, 8 + 15 * i, CAPTION, { room: 244 })),
    ],
  }
}

/** What is lost is crossed off from the right. */
const draining = (now: number, of: number) => ({ now, of, boxes: of, isCrossed: (point: number) => point > now })

function stressPoints(character: StarsCharacter) {
  const [now, of] = [stressTotal(character), stressThreshold(character)]
  return { now, of, boxes: Math.max(now, of + 3), isCrossed: (point: number) => point <= now }
}

const lastLine = (character: StarsCharacter | null): Drawing => ({
  height: 30,
  marks: [
    words('Luck', 0, 14, STRONG),
    ...writeIn(character?.state.luck ?? '', LEFT - 56, 14),
    words(character ? `of ${maxLuck(character)} each session` : 'each session', LEFT - 4, 15, CAPTION),
    words('Blood die', 218, 14, STRONG),
    ...dieLadder([8, 6, 4], character?.state.bloodDie ?? null, 284, 14),
    words('3 or less: −1 VIT, and it shrinks', 358, 15, CAPTION),
    words('Dying check', HINTS, 7, STRONG),
    words('FORT against 3, +1 after each pass', HINTS, 22, CAPTION),
    ...writeIn((character && conditionOf(character, 'dying')?.target) ?? '', SHEET_WIDTH - 44, 14),
  ],
})

export function tracks(character: StarsCharacter | null): Band {
  const { height, marks } = heading('Wound track', SHEET_WIDTH, 'Cross off DEF and VIT from the right')
  const stops = isMechanical(character?.sheet.body)
  const body = [
    track({
      label: 'DEF',
      hint: ['At 0, lose 1 VIT and refill it.', 'The rest of the damage goes on.'],
      points: character && draining(character.state.def, maxDef(character)),
    }),
    track({
      label: 'VIT',
      hint: [
        'Losing two at once, or the last, wounds.',
        stops ? 'At 0, it stops.' : 'At 0, Unconscious; Dying too if lethal.',
      ],
      points: character && draining(character.state.vit, maxVit(character)),
    }),
  ]
  if (!stops)
    body.push(
      track({
        label: 'Stress',
        hint: ['At the threshold, no Luck.', '−1 on rolls for each point over it.'],
        points: character && stressPoints(character),
      }),
      lastLine(character),
    )
  return { columns: [{ x: 0, sections: [{ head: { height: height + 9, marks }, body }] }] }
}

export function tallies(character: StarsCharacter): [Tally, ...Tally[]] {
  const { sheet, state } = character
  const [def, vit] = [maxDef(character), maxVit(character)]
  const stress = isMechanical(sheet.body) ? 0 : stressThreshold(character)
  return [
    { label: 'DEF: at 0, lose 1 VIT and refill it', boxes: def, crossed: def - state.def, drains: true },
    { label: 'VIT', boxes: vit, crossed: vit - state.vit, drains: true },
    { label: 'Stress', boxes: stress, heavyEvery: stress, crossed: stressTotal(character) },
  ]
}
