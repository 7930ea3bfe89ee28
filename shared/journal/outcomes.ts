import { outcome } from '../engine/outcome'

/** A note is the GM's alone unless it is `shared`. */
export const noted = outcome<{ shared: boolean; text: string }>('noted', ({ shared, text }) => ({
  kind: 'note',
  text: [text],
  seen: shared ? text : undefined,
}))

export const eveningBegan = outcome<{ evening: number }>('eveningBegan', ({ evening }) => ({
  kind: 'time',
  text: [`Game session ${evening} begins`],
  seen: `Game session ${evening}`,
}))
