import { randomBytes, randomInt } from 'node:crypto'
import type { TokenBucket } from 'limiter'
import type { Phone } from '@shared/api/calls/phones'
import { phoneRequestSchema, type PhoneMessage, type PhoneRequest, type PhoneScreen } from '@shared/api/phone-messages'
import { planOf } from '@shared/downtime/editing'
import { Schedule } from '@shared/downtime/schedule'
import { Refusal, refuse } from '@shared/engine/refusal'
import type { PhoneRules } from '@shared/players/phone-rules'
import { playable, tableView } from '@shared/players/phone-view'
import { pendingIn } from '../service/batch'
import { worldToRead } from '../service/play'
import { displayView, seenLines } from '../service/player-display'
import type { Service } from '../service/service'
import type { Change } from '../storage/changes'
import { resultOf } from '../storage/intents'
import { bucketFor, PHONE_LIMITS } from './limits'
import { Player, type Moment } from './player'

/** Phones wait this long after a change, so that the GM's own screen has drawn it first. */
const AFTER_THE_GM_MS = 25
const DISPLAY = 'The player display'
const NOT_NOW = 'That could not be done just now. Ask the GM.'

/** One open page, as the listener hands it over. */
export interface Link {
  address: string
  send(text: string): void
  close(): void
}

interface Page {
  link: Link
  session: Session | null
  /** The last screen that it was sent. */
  shown: string
}

type ActRequest = Extract<PhoneRequest, { type: 'act' }>

/** A token, from the request to join until it is dropped. It opens nothing until the GM has accepted it. */
interface Session extends Omit<Phone, 'connected' | 'replaces'> {
  token: string
  /** Null for a display. */
  character: Player | null
  acts: TokenBucket
  /** A choice of pace that waits for the open question to close. */
  held: { page: Page; request: ActRequest } | null
}

function readRequest(text: string): PhoneRequest | undefined {
  try {
    return phoneRequestSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

const hasRoom = (others: { address: string }[], address: string, most: number, mostPerAddress: number) =>
  others.length < most && others.filter((other) => other.address === address).length < mostPerAddress

const tell = ({ link }: Page, message: PhoneMessage) => link.send(JSON.stringify(message))

/** Who is connected for this evening, what each is shown, and what each may ask. */
export class Sessions {
  private readonly byToken = new Map<string, Session>()
  private readonly pages = new Set<Page>()
  private readonly asks = bucketFor('asks')
  private lastId = 0
  private moment: Moment | null = null
  private due: NodeJS.Timeout | undefined
  private announced = '[]'

  /** `announce` is called when `list` has changed. */
  constructor(
    private readonly service: Service,
    private readonly game: PhoneRules,
    private readonly announce: () => void,
  ) {
    service.on('changed', this.follow)
  }

  private readonly follow = (changes: Change[] | null) => {
    this.moment = null
    // After a restore, the id of a character who is not in it could be given to someone else.
    const { current } = this.service
    for (const session of changes === null ? this.all() : []) {
      if (session.character && !current?.file.read('characters', session.character.who)) this.end(session)
    }
    this.refreshSoon()
  }

  private all(): Session[] {
    return [...this.byToken.values()]
  }

  private pagesOf(session: Session | null): Page[] {
    return [...this.pages].filter((page) => page.session === session)
  }

  private rivalOf({ character, accepted }: Session): Session | undefined {
    if (!character || accepted) return undefined
    return this.all().find((other) => other.accepted && other.character?.who === character.who)
  }

  list(): Phone[] {
    return this.all().map((session) => {
      const { id, player, wanted, code, address, accepted } = session
      const connected = this.pagesOf(session).length > 0
      return { id, player, wanted, code, address, accepted, connected, replaces: Boolean(this.rivalOf(session)) }
    })
  }

  accept(id: number): void {
    const session = this.all().find((one) => one.id === id) ?? refuse('That phone is no longer asking.')
    if (session.accepted) return
    const rival = this.rivalOf(session)
    if (!rival && this.all().filter(({ accepted }) => accepted).length >= PHONE_LIMITS.accepted) {
      refuse(`There can be at most ${PHONE_LIMITS.accepted} phones. Drop one first.`)
    }
    if (rival) this.end(rival, `${rival.wanted} has moved to another phone.`)
    session.accepted = true
    this.refresh()
  }

  /** With null, everyone. */
  drop(id: number | null): void {
    for (const session of this.all()) if (id === null || session.id === id) this.end(session)
    this.refresh()
  }

  close(): void {
    this.service.off('changed', this.follow)
    this.byToken.clear()
    for (const page of this.pages) this.dismiss(page, 'The GM has turned Phones off.')
    clearTimeout(this.due)
  }

  private end(session: Session, why = `The GM has ${session.accepted ? 'dropped this phone' : 'declined'}.`): void {
    this.byToken.delete(session.token)
    for (const page of this.pagesOf(session)) this.dismiss(page, why)
  }

  private dismiss(page: Page, why?: string): void {
    if (why !== undefined) tell(page, { type: 'dropped', why })
    this.pages.delete(page)
    page.link.close()
  }

  hasRoomFor(token: string, address: string): boolean {
    const visitors = this.pagesOf(null).map(({ link }) => link)
    return this.byToken.has(token) || hasRoom(visitors, address, PHONE_LIMITS.visitors, PHONE_LIMITS.visitorsPerAddress)
  }

  /** A page whose token is void is a visitor, like one that has none. */
  connect(token: string, link: Link): { receive(text: string): void; close(): void } {
    const page: Page = { link, session: this.byToken.get(token) ?? null, shown: '' }
    // The oldest is usually what a phone left behind as it fell asleep.
    const earlier = page.session ? this.pagesOf(page.session) : []
    if (earlier[0] && earlier.length >= PHONE_LIMITS.pagesPerToken) this.dismiss(earlier[0])
    this.pages.add(page)
    this.show(page)
    this.announceChanges()
    return {
      receive: (text) => {
        if (!this.pages.has(page)) return
        const request = readRequest(text)
        if (request) this.answer(page, request)
        else this.dismiss(page)
        this.announceChanges()
      },
      close: () => {
        if (this.pages.delete(page)) this.announceChanges()
      },
    }
  }

  private now(): Moment {
    if (this.moment) return this.moment
    const { campaign, blanking } = this.service
    const world = worldToRead(campaign)
    const pending = pendingIn(campaign.file)
    return (this.moment = {
      world,
      table: blanking.blank ? null : tableView(world, seenLines(campaign.file)),
      schedule: blanking.blank || world.encounter ? null : new Schedule(world, planOf(world)),
      open: pending && { question: pending.question, commandId: pending.commands[pending.asker]?.commandId ?? 0 },
    })
  }

  private screenFor(session: Session | null): PhoneScreen {
    if (!session) return { stage: 'choosing', characters: playable(this.now().world).map(({ name }) => name) }
    const { accepted, character, wanted, code } = session
    if (!accepted) return { stage: 'waiting', wanted, code }
    if (!character) return { stage: 'display', view: displayView(this.service) }
    return { stage: 'playing', view: character.view(this.now()) }
  }

  private show(page: Page): void {
    try {
      const text = JSON.stringify({ type: 'screen', screen: this.screenFor(page.session) } satisfies PhoneMessage)
      if (text !== page.shown) page.link.send((page.shown = text))
    } catch (problem) {
      // The GM's page says what is wrong with the file. The phone keeps its last screen.
      console.error(problem)
    }
  }

  private refreshSoon(): void {
    if (this.pages.size) this.due ??= setTimeout(() => this.refresh(), AFTER_THE_GM_MS)
  }

  /** Brings every page up to date at once. */
  refresh(): void {
    clearTimeout(this.due)
    this.due = undefined
    for (const session of this.all()) {
      const { held } = session
      session.held = null
      if (held && this.pages.has(held.page))
        this.settle(held.page, held.request, () => this.act(held.page, held.request))
    }
    for (const page of this.pages) this.show(page)
    this.announceChanges()
  }

  private announceChanges(): void {
    const list = JSON.stringify(this.list())
    if (list === this.announced) return
    this.announced = list
    this.announce()
  }

  private answer(page: Page, request: PhoneRequest): void {
    const { session } = page
    this.settle(page, request, () => {
      if (request.type === 'ask') return this.ask(page, request)
      if (!session) refuse('Ask for a character first.')
      if (request.type === 'leave') return this.end(session, '')
      if (!session.acts.tryRemoveTokens(1)) refuse('That is too fast. Wait a moment.')
      return this.act(page, request)
    })
  }

  /** Replies once the page has the screen that follows, unless the work is left until `later`. */
  private settle(page: Page, { id }: PhoneRequest, work: () => unknown): void {
    let error: string | null = null
    try {
      if (work() === 'later') return
    } catch (problem) {
      // A kind of refusal, such as a fault of the file, is not for players to read.
      const isOurs = problem instanceof Refusal && problem.constructor === Refusal
      if (!isOurs) this.service.complain('phone', problem)
      error = isOurs ? problem.message : NOT_NOW
    }
    if (!this.pages.has(page)) return
    this.show(page)
    tell(page, { type: 'reply', id, error })
  }

  private ask(page: Page, { player, character }: Extract<PhoneRequest, { type: 'ask' }>): void {
    if (page.session) return
    const { address } = page.link
    const waiting = this.all().filter(({ accepted }) => !accepted)
    const crowded = !hasRoom(waiting, address, PHONE_LIMITS.waiting, PHONE_LIMITS.waitingPerAddress)
    if (crowded || !this.asks.tryRemoveTokens(1)) refuse('Too many are waiting for the GM. Try again in a moment.')
    const wanted = character && playable(this.now().world)[character.index]
    if (wanted?.name !== character?.name) refuse('The party has just changed. Choose again.')

    const token = randomBytes(24).toString('base64url')
    page.session = {
      ...{ id: ++this.lastId, token, player, address, accepted: false, held: null },
      wanted: wanted?.name ?? DISPLAY,
      code: String(100 + randomInt(900)),
      character: wanted ? new Player(wanted.id, this.game) : null,
      acts: bucketFor('acts'),
    }
    this.byToken.set(token, page.session)
    tell(page, { type: 'token', token })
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
    const deed = session.character.deed(this.now(), request.act)
    if (deed === 'later') session.held = { page, request }
    if (typeof deed === 'string') return deed === 'later' ? deed : undefined
    try {
      service.write(deed.write, intent)
    } catch (problem) {
      // The rules' reasons are written for the GM, and may name anyone.
      service.complain('phone', problem, `${session.wanted}’s phone was refused. `)
      refuse(NOT_NOW)
    }
    service.emit('event', { type: 'notice', message: deed.words })
  }
}
