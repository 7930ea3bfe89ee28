import { BOLT, ink, moved, rays, star, type Drawing } from './drawing'
import { oval } from './paths'

/** What is going on in a mind, in a space about 44 wide and 30 high round the origin. */
const THOUGHTS = {
  mind: [ink('red', 'M0 0c3-1 3 4-1 4-6 0-6-8 1-9 10 0 11 13-1 14-15 0-15-19 1-19 9 0 15 5 16 11', 1.8)],
  jolted: moved('scale(0.72)', ink('hurt', BOLT)),
  alarmed: [ink('red', 'M-19 1h7l3-7 4 14 5-20 5 21 4-12 2 4h8', 1.8)],
  unguarded: [
    ink('hurt', 'M0-12Q5-9 11-9C11 2 8 9 0 13-8 9-11 2-11-9Q-5-9 0-12Z'),
    ink('gap', 'M1-13l-3 8 4 4-4 6 2 9', 1.5),
  ],
  distracted: [ink('red', 'M0 11V-11M-4-7l4-4 4 4M0 9C0 2-6 0-15 0M-11-4l-4 4 4 4M0 9C0 2 6 0 15 0M11-4l4 4-4 4', 1.8)],
  startled: [
    ink('hurt', `M-3-12h6L1.5 4h-3Z${oval(0, 9, 2.5)}`),
    ink('red', rays([0, 0], [9, 16], [-30, 30], 3) + rays([0, 0], [9, 16], [150, 210], 3), 1.3),
  ],
}

/** A close-up for each state of mind, given how a body shows a thought. */
export const statesOfMind = (shown: (...thought: Drawing) => Drawing): Record<keyof typeof THOUGHTS, Drawing> => ({
  mind: shown(...THOUGHTS.mind),
  jolted: shown(...THOUGHTS.jolted),
  alarmed: shown(...THOUGHTS.alarmed),
  unguarded: shown(...THOUGHTS.unguarded),
  distracted: shown(...THOUGHTS.distracted),
  startled: shown(...THOUGHTS.startled),
})

/** Stars that circle above the origin. */
export const REELING: Drawing = [
  ink('red', 'M-22-44C-52-38-44-22-2-26S52-46 20-48', 1.8),
  ink('hurt', star(-32, -27, 9, 5, 0.45) + star(34, -35, 9, 5, 0.45) + star(-2, -51, 8, 5, 0.45)),
]

export const blow = (x: number, y: number): Drawing => [
  ink('hurt', star(x, y, 19, 8, 0.5)),
  ink('red', rays([x, y], [25, 34], [-170, 10], 7), 2),
]

export const throb = (x: number, y: number): Drawing => [
  ink('red', `${oval(x, y, 8)}${oval(x, y, 13)}`, 1.1),
  ink('hurt', oval(x, y, 4)),
]

/** The floor, for whatever has fallen on it. */
export const GROUND: Drawing = [
  ink('line', 'M-50 29H50'),
  ink('fine', 'M-34 30l-6 8M-22 30l-9 12M-10 30l-12 16M2 30l-14 19M14 30 0 49M26 30 13 47M38 30 28 43'),
  ink('red', 'M26 23l8-6M30 26l9-2M-30 23l-8-5'),
]

export const SEEING_STARS = ink(
  'hurt',
  star(0, -32, 10, 5, 0.45) + star(-22, -26, 7, 5, 0.45) + star(22, -26, 7, 5, 0.45),
)
