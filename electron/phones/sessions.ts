import { randomBytes, randomInt } from 'node:crypto'
import type { Phone } from '@shared/api/calls/phones'
import type { PhoneRequest } from '@shared/api/phone-messages'
import { refuse } from '@shared/engine/refusal'
import type { PhoneRules } from '@shared/players/phone-rules'
import { playable } from '@shared/players/phone-view'
import type { Service } from '../service/service'
import type { Change } from '../storage/changes'
import { bucketFor, PHONE_LIMITS } from './limits'
import { tell, type Link, type Page, type Session } from './page'
import { Player } from './player'
import { readRequest, Requests } from './requests'
import { Screens } from './screens'

/** Phones wait this long after a change, so that the GM's own screen has drawn it first. */
const AFTER_THE_GM_MS = 25
const DISPLAY = 'The player display'

const hasRoom = (others: { address: string }[], address: string, most: number, mostPerAddress: number) =>
  others.length < most && others.filter((other) => other.address === address).length < mostPerAddress

/** Who is connected for this evening: the tokens, and the open pages that hold them. */
export class Sessions {
  private readonly byToken = new Map<string, Session>()
  private readonly pages = new Set<Page>()
  private readonly asks = bucketFor('asks')
  private readonly screens: Screens
  private readonly requests: Requests
  private lastId = 0
  private due: NodeJS.Timeout | undefined
  private announced = '[]'

  /** `announce` is called when `list` has changed. */
  constructor(
    private readonly service: Service,
    private readonly game: PhoneRules,
    private readonly announce: () => void,
  ) {
    this.screens = new Screens(service)
    this.requests = new Requests(service, this, this.screens)
    service.on('changed', this.follow)
  }

  private readonly follow = (changes: Change[] | null) => {
    this.screens.forget()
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

  end(session: Session, why = `The GM has ${session.accepted ? 'dropped this phone' : 'declined'}.`): void {
    this.byToken.delete(session.token)
    for (const page of this.pagesOf(session)) this.dismiss(page, why)
  }

  private dismiss(page: Page, why?: string): void {
    if (why !== undefined) tell(page, { type: 'dropped', why })
    this.pages.delete(page)
    page.link.close()
  }

  isOpen(page: Page): boolean {
    return this.pages.has(page)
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
    this.screens.show(page)
    this.announceChanges()
    return {
      receive: (text) => {
        if (!this.isOpen(page)) return
        const request = readRequest(text)
        if (request) this.requests.answer(page, request)
        else this.dismiss(page)
        this.announceChanges()
      },
      close: () => {
        if (this.pages.delete(page)) this.announceChanges()
      },
    }
  }

  private refreshSoon(): void {
    if (this.pages.size) this.due ??= setTimeout(() => this.refresh(), AFTER_THE_GM_MS)
  }

  /** Brings every page up to date at once. */
  refresh(): void {
    clearTimeout(this.due)
    this.due = undefined
    for (const session of this.all()) this.requests.retryHeld(session)
    for (const page of this.pages) this.screens.show(page)
    this.announceChanges()
  }

  private announceChanges(): void {
    const list = JSON.stringify(this.list())
    if (list === this.announced) return
    this.announced = list
    this.announce()
  }

  /** Gives a visitor a token, which waits for the GM. */
  ask(page: Page, { player, character }: Extract<PhoneRequest, { type: 'ask' }>): void {
    if (page.session) return
    const { address } = page.link
    const waiting = this.all().filter(({ accepted }) => !accepted)
    const crowded = !hasRoom(waiting, address, PHONE_LIMITS.waiting, PHONE_LIMITS.waitingPerAddress)
    if (crowded || !this.asks.tryRemoveTokens(1)) refuse('Too many are waiting for the GM. Try again in a moment.')
    const wanted = character && playable(this.screens.now().world)[character.index]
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
}
