import { toRequest, type CommandRequest } from '@shared/engine/command'
import { nextTurn } from '@shared/api/commands/turns'
import type { Act } from '@shared/api/phone-messages'
import { planForPlayer } from '@shared/downtime/plan-for-players'
import type { Schedule } from '@shared/downtime/schedule'
import { readRoll } from '@shared/engine/dice/answers'
import { APP_ROLLS, type Question, type RollAsk } from '@shared/engine/dice/question'
import { pausedWith } from '@shared/engine/fight/encounters'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import type { World } from '@shared/engine/world'
import { knownCharacter, knownRoll } from '@shared/players/known'
import type { Pace, PhoneRules } from '@shared/players/phone-rules'
import {
  isPlayable,
  ownCharacter,
  turnFor,
  type PhoneView,
  type TableView,
  type Ticket,
} from '@shared/players/phone-view'
import type { PlayContext } from '../service/play'
import { answerAsPlayer, command } from '../service/write-path'
import type { Change } from '../storage/changes'

/** The campaign at one moment, read once for all the phones. */
export interface Moment {
  world: World
  /** Null while the GM has blanked the player display. */
  table: TableView | null
  /** Null in a fight too. */
  schedule: Schedule | null
  /** The open question, and the command that asked it. */
  open: { question: Question; commandId: number } | null
}

/** What an act comes to: a write and the words that tell the GM of it, or nothing, or nothing yet. */
export type Deed = { write(context: PlayContext): Change[]; words: string } | 'nothing' | 'later'

const sending = (request: CommandRequest) => (context: PlayContext) => command(context, { ...request, overrides: {} })

/** One character's phone: what it is shown, and what its acts mean. Whatever it refuses, the player may read. */
export class Player {
  private tickets = new Map<string, Ticket>()
  private lastTicket = 0

  constructor(
    readonly who: Id,
    private readonly game: PhoneRules,
  ) {}

  /** What the player can do now. Whatever is no longer on offer loses its ticket, and gets a new one if it returns. */
  private offers({ world, table, open }: Moment) {
    const { who, tickets: earlier } = this
    this.tickets = new Map()
    const ticketFor = (...offer: unknown[]) => {
      const name = JSON.stringify(offer)
      const ticket = earlier.get(name) ?? ++this.lastTicket
      this.tickets.set(name, ticket)
      return ticket
    }

    const known = isPlayable(world.characters.find(who)) && knownCharacter(world, who, { own: true })
    if (!known) return null
    const turn = table && turnFor(world, who, table)
    const endTurn = turn?.place === 'up' ? ticketFor(world.campaign.encounter, turn.round) : null
    const rolls = (open?.question.asks ?? [])
      .filter((ask): ask is RollAsk => ask.kind === 'roll' && ask.who === who)
      .map((ask) => {
        const shown = knownRoll(world, this.game, ask)
        return { ask, shown, ticket: ticketFor(open?.commandId, ask.key, shown) }
      })
    const canChoose = known.full && world.rules.turns.getsTurns(known.full) && !pausedWith(world, who)
    const paces: Pace[] = canChoose && known.full ? this.game.paces(known.full, world.campaign.settings) : []
    return { ...known, turn, endTurn, rolls, paces }
  }

  view(moment: Moment): PhoneView | null {
    const offers = this.offers(moment)
    if (!offers) return null
    const { world, table, schedule } = moment
    const { name, full, turn, endTurn, paces, rolls } = offers
    return {
      ...{ rules: world.rules.id, name, turn, endTurn, clock: table?.clock ?? null, recap: table?.recap ?? [] },
      character: ownCharacter(world, this.game, offers),
      paces: paces.map(({ request, ...pace }) => pace),
      rolls: rolls.map(({ shown, ticket }) => ({ ...shown, ticket })),
      plan: schedule && full && planForPlayer(world, schedule, full),
    }
  }

  deed(moment: Moment, act: Act): Deed {
    const { world, open } = moment
    const { name, turn, endTurn, paces, rolls } = this.offers(moment) ?? refuse('Your character is not in the party.')

    if (act.kind === 'endTurn') {
      if (act.ticket !== endTurn) refuse('That turn is already over.')
      if (open) refuse('Something is still being settled. End your turn once it is.')
      // The marker rests on this character while someone concealed has the turn. A refusal would give that away.
      if (world.encounter?.turn !== this.who) return 'nothing'
      return { write: sending(toRequest(nextTurn, {})), words: `${name} ends their turn` }
    }

    if (act.kind === 'pace') {
      const pace = paces.find(({ label }) => label === act.label) ?? refuse('You cannot choose that now.')
      if (pace.chosen) return 'nothing'
      if (turn?.acted) refuse('You have acted this round. Choose again in the next.')
      if (open) return 'later'
      return { write: sending(pace.request), words: `${name} takes a ${pace.label.toLowerCase()} turn` }
    }

    const { ask } = rolls.find(({ ticket }) => ticket === act.ticket) ?? refuse('That roll is no longer wanted.')
    const answering = (given: unknown) => (context: PlayContext) => answerAsPlayer(context, ask.key, given)
    if (act.kind === 'appRolls') return { write: answering(APP_ROLLS), words: `${name} lets the app roll` }
    const ticks = (ask.brief?.ticks ?? []).map(({ id }) => id).filter((id) => act.ticks.includes(id))
    const rolled = readRoll(ask, act.typed, act.asFaces, ticks)
    const words = 'total' in rolled ? `calls a total of ${rolled.total}` : `rolls ${rolled.faces.join(', ')}`
    return { write: answering(rolled), words: `${name} ${words}` }
  }
}
