import { outcome, type Telling } from '../engine/outcome'

/** A note is the GM's alone unless she has `shared` it. */
export const noteTelling = ({ shared, text }: { shared: boolean; text: string }): Telling => ({
  kind: 'note',
  text: [text],
  seen: shared ? text : undefined,
})

export const noted = outcome('noted', noteTelling)

export const eveningBegan = outcome<{ evening: number }>('eveningBegan', ({ evening }) => ({
  kind: 'time',
  text: [`Evening ${evening} begins`],
  seen: `Evening ${evening}`,
}))
