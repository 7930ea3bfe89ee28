import { isPaired, placeName } from '@shared/art/places'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { faceName, faceOf, printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { FLIP_AGAIN } from '@shared/rules/saga-machine/deck/deck'
import type { MenuEntry } from '../../actions/actions'
import { amend } from '../../campaign/writes'
import { sagaKeys } from '../keys'
import { useDeck, type DealtLine } from './deck-store'

/** Puts something else in place of a dealt card. If play has gone on since, the GM first sees what would change. */
export function replaceCard(line: DealtLine, choice: Face | typeof FLIP_AGAIN) {
  const was = printed(line.data).title
  const label =
    choice === FLIP_AGAIN
      ? `Flip again for ${was}`
      : choice.card === line.data.card
        ? `Change ${was}`
        : `${faceName({ ...choice, body: line.data.body })} in place of ${was}`
  return amend({
    commandId: line.commandId,
    overrides: { [line.data.key]: choice },
    review: !useDeck().isLatest(line),
    label: label.slice(0, LIMITS.name),
  })
}

/** Menu entries for the side that a face's part is on. Choosing the ticked one clears it. */
export function sideChoices(face: Face, choose: (side: Face['side']) => unknown): MenuEntry[] {
  const place = printed(face)
  const { side } = place
  return (isPaired(place) ? (['left', 'right'] as const) : []).map((option) => ({
    label: capitalised(placeName({ ...place, side: option })),
    checked: side === option,
    run: () => choose(side === option ? null : option),
  }))
}

export function cardAmendments(line: DealtLine): MenuEntry[] {
  const deck = useDeck()
  const keyed = (keys: string[]) => (line === deck.lastDealt.at(-1) ? keys : undefined)
  const open = (kind: 'pick' | 'write' | 'rename') => () => (deck.dialog = { kind, line })
  return [
    { label: 'Flip again', keys: keyed(sagaKeys('card.again')), run: () => replaceCard(line, FLIP_AGAIN) },
    { label: 'Pick another card…', keys: keyed(sagaKeys('card.pick')), run: open('pick') },
    { label: 'Write my own effect…', run: open('write') },
    ...(line.data.card
      ? [
          {
            label: 'Rename the card…',
            explain: 'For a creature with no such limb. Its effect stays.',
            run: open('rename'),
          },
        ]
      : []),
    ...sideChoices(line.data, (side) => replaceCard(line, { ...faceOf(line.data), side })),
  ]
}
