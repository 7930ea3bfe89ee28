import { phoneRequestSchema, type PhoneRequest } from '@shared/api/phone-messages'
import { Refusal, refuse } from '@shared/engine/refusal'
import { complain } from '../service/problems'
import type { Service } from '../service/service'
import { resultOf } from '../storage/intents'
import { tell, type ActRequest, type Page, type Session } from './page'
import type { Screens } from './screens'
import type { Sessions } from './sessions'

const NOT_NOW = 'That could not be done just now. Ask the GM.'

export function readRequest(text: string): PhoneRequest | undefined {
  try {
    return phoneRequestSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** Does what a phone asks, and replies in words that a player may read. */
export class Requests {
  constructor(
    private readonly service: Service,
    private readonly sessions: Sessions,
    private readonly screens: Screens,
  ) {}

  answer(page: Page, request: PhoneRequest): void {
    const { session } = page
    this.settle(page, request, () => {
      if (request.type === 'ask') return this.sessions.ask(page, request)
      if (!session) refuse('Ask for a character first.')
      if (request.type === 'leave') return this.sessions.end(session, '')
      if (!session.acts.tryRemoveTokens(1)) refuse('That is too fast. Wait a moment.')
      return this.act(page, request)
    })
  }

  /** Tries again the choice that a session has waiting, if any. */
  retryHeld(session: Session): void {
    const { held } = session
    session.held = null
    if (held && this.sessions.isOpen(held.page))
      this.settle(held.page, held.request, () => this.act(held.page, held.request))
  }

  /** Replies once the page has the screen that follows, unless the work is left until `later`. */
  private settle(page: Page, { id }: PhoneRequest, work: () => unknown): void {
    let error: string | null = null
    try {
      if (work() === 'later') return
    } catch (problem) {
      // A kind of refusal, such as a fault of the file, is not for players to read.
      const isOurs = problem instanceof Refusal && problem.constructor === Refusal
      if (!isOurs) complain(this.service, 'phone', problem)
      error = isOurs ? problem.message : NOT_NOW
    }
    if (!this.sessions.isOpen(page)) return
    this.screens.show(page)
    tell(page, { type: 'reply', id, error })
  }

  private act(page: Page, request: ActRequest): 'later' | undefined {
    const { service } = this
    const { session } = page
    if (!session?.accepted || !session.character) refuse('This device has no character.')
    // The code keeps a phone's ids apart from the GM's, and from those of another evening's phone.
    const intent = { id: `phone ${session.id} ${session.code} ${request.id}`, campaign: service.campaign.record.uuid }
    if (resultOf(service.campaign.file, intent.id)) return

    if (request.act.kind === 'pace' && session.held) {
      const { held } = session
      session.held = null
      if (held.request.id !== request.id) tell(held.page, { type: 'reply', id: held.request.id, error: null })
    }
    const deed = session.character.deed(this.screens.now(), request.act)
    if (deed === 'later') session.held = { page, request }
    if (typeof deed === 'string') return deed === 'later' ? deed : undefined
    try {
      service.write(deed.write, intent)
    } catch (problem) {
      // The rules' reasons are written for the GM, and may name anyone.
      complain(service, 'phone', problem, `${session.wanted}’s phone was refused. `)
      refuse(NOT_NOW)
    }
    service.emit('event', { type: 'notice', message: deed.words })
  }
}
