import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { toRequest } from '@shared/engine/command'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome, outcomesOf, type Outcome } from '@shared/engine/outcome'
import { say, toned } from '@shared/engine/text/phrase'
import { faceName, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { cardDealt, type CardDealt } from '@shared/rules/saga-machine/deck/card-outcomes'
import type { WoundCardId } from '@shared/rules/saga-machine/deck/cards'
import { dealCard } from '@shared/rules/saga-machine/deck/deck-commands'
import { useCampaign } from '../../campaign/store'
import CardBack from '../../deck/CardBack.vue'
import type { DragPayload } from '../../encounter/drag/drag'
import SmallCard from './SmallCard.vue'
import { latestCommandId } from '@shared/api/page-records'

export type DealtLine = JournalLine & Outcome<CardDealt>

/** What is open on top of the table. */
export type DeckDialog =
  { kind: 'gallery'; pile?: 'discards'; at?: string } | { kind: 'pick' | 'write' | 'rename'; line: DealtLine }

export const useDeck = defineStore('deck', () => {
  const { records } = useCampaign()
  const dialog = shallowRef<DeckDialog | null>(null)

  /** The cards of the last command that dealt any, if it was in this same fight. */
  const lastDealt = computed<DealtLine[]>((old = []) => {
    const dealt = records.feed.filter((line): line is DealtLine => isOutcome(cardDealt, line))
    const last = dealt.at(-1)
    const lines =
      last && last.encounter === records.campaign?.encounter
        ? dealt.filter((one) => one.commandId === last.commandId)
        : []
    return lines.length === old.length && lines.every((line, i) => line === old[i]) ? old : lines
  })

  const isLatest = (line: JournalLine) => line.commandId === latestCommandId(records)

  return { dialog, lastDealt, isLatest }
})

const IN_HAND = { style: '--card-width: 60px' }

/** The top card of the draw pile, or the one named, to drop on someone. */
export const cardPayload = (card?: WoundCardId): DragPayload => ({
  id: `card ${card ?? 'on top'}`,
  look: () =>
    card
      ? { component: SmallCard, props: { ...IN_HAND, card } }
      : { component: CardBack, props: { ...IN_HAND, small: true } },
  request: (who) => toRequest(dealCard, { who, card }),
  preview(target, lines, { asks }) {
    const face: Face | undefined = outcomesOf(cardDealt, lines).find(({ who }) => who === target)
    if (face) return say`Takes ${toned('grave', faceName(face))}`
    return asks.some(({ who }) => who === target)
      ? say`Flips a ${toned('grave', 'card')}, and takes no damage`
      : toned('quiet', 'Takes no card')
  },
})
