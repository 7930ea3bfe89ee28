import { Pin } from '@lucide/vue'
import type { Component } from 'vue'
import { medicOn } from '@shared/downtime/medics'
import { kindOf } from '@shared/downtime/rules'
import { daysOf, lastDayOf, REST, type Block } from '@shared/engine/records/plan'
import { percent } from '@shared/engine/text/phrase'
import { toolOf } from '../tools'
import type { Look, TimelineSpan } from '../view'
import type { Board } from './board'

// What a block or a mark says in the room that it has. These widths are in pixels, and close enough.
const LETTER = 6.5
const ICON = 18
const PADDING = 14

export interface SpanFace extends Omit<TimelineSpan, 'texts'> {
  text: string
}

export interface BlockFace {
  block: Block
  spans: boolean
  look?: Look
  icon?: Component
  /** Its medic's name or else its own, and what follows that. All are empty where there is no room. */
  medic: string
  name: string
  aside: string
  /** How many of its days are likely to be needed. The rest are in case of bad luck. */
  needed: number
  /** All of it, for a screen reader and on hover. */
  words: string
}

export function spanFace({ days: last, dayWidth }: Board, { texts, ...mark }: TimelineSpan): SpanFace {
  const days = Math.min(mark.days, last - mark.day + 1)
  return { ...mark, days, text: texts.find(({ length }) => length * LETTER + PADDING <= days * dayWidth) ?? '' }
}

/** The medic's odds, or that its place has no rest as good as it asks for. */
function asideOn({ simulation, world, schedule, tools }: Board, block: Block): string {
  if (block.who === null) return ''
  if (block.kind === REST) {
    const had = schedule.day(block.day).rests.get(block.who)
    return had === block.rest ? '' : `only ${tools.find(({ rest }) => rest === had)?.label.toLowerCase()} here`
  }
  const kind = kindOf(world, block)
  const first = medicOn(simulation, schedule, block, block.day)
  if (first?.hindrance) {
    const works = daysOf(block).some((day) => !medicOn(simulation, schedule, block, day)?.hindrance)
    return works ? '0% at first' : '0%'
  }
  const odds = first?.odds ?? null
  if (odds === null) return ''
  if (!kind?.spans) return percent(odds)
  if (block.once && block.passed !== null) return block.passed ? 'test passed' : 'test failed'
  return `${percent(odds)} ${block.once ? 'once' : kind.testsOnce ? 'a day' : 'a try'}${block.waits ? ', when there is room' : ''}`
}

function whenWords({ schedule }: Board, block: Block, spans: boolean): string {
  const when = schedule.dayText(block.day, lastDayOf(block))
  return spans || block.pinned ? when : `from ${when}`
}

export function blockFace(board: Board, block: Block): BlockFace {
  const { world, tools, forecast, dayWidth } = board
  const tool = toolOf(tools, world, block)
  const spans = kindOf(world, block)?.spans ?? true
  const medic = block.medic === null ? undefined : world.characters.find(block.medic)
  const aside = asideOn(board, block)
  const doneBy = (spans && !block.once && forecast?.doneBy.get(block.id)) || Infinity
  const needed = Math.max(0, Math.min(block.days, doneBy - block.day + 1))
  const done = needed < block.days && `likely done by ${board.schedule.dayText(doneBy)}`

  const room = block.days * dayWidth
  const hasText = room >= 4 * LETTER + PADDING + (block.pinned ? ICON / 2 : 0)
  const hasIcon = hasText ? block.pinned || (spans && room >= 6 * LETTER + PADDING + ICON) : room >= ICON
  return {
    block,
    spans,
    look: tool?.look,
    icon: hasIcon ? (block.pinned ? Pin : tool?.icon) : undefined,
    medic: hasText && !tool?.short ? (medic?.name ?? 'No medic') : '',
    name: (hasText && tool?.short) || '',
    aside: hasText && spans ? aside : '',
    needed,
    words: [tool?.label, medic?.name, aside, block.pinned && 'pinned', whenWords(board, block, spans), done]
      .filter(Boolean)
      .join(', '),
  }
}
