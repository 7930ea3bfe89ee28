import type { PhoneMessage, PhoneScreen } from '@shared/api/phone-messages'
import { planOf } from '@shared/downtime/editing'
import { Schedule } from '@shared/downtime/schedule'
import { playable, tableView } from '@shared/players/phone-view'
import { pendingIn } from '../service/batch'
import { worldToRead } from '../service/play'
import { displayView, seenLines } from '../service/player-display'
import type { Service } from '../service/service'
import type { Page, Session } from './page'
import type { Moment } from './player'

/** What each phone is shown. */
export class Screens {
  private moment: Moment | null = null

  constructor(private readonly service: Service) {}

  /** The campaign has changed, and is read again when it is next needed. */
  forget(): void {
    this.moment = null
  }

  now(): Moment {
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

  show(page: Page): void {
    try {
      const text = JSON.stringify({ type: 'screen', screen: this.screenFor(page.session) } satisfies PhoneMessage)
      if (text !== page.shown) page.link.send((page.shown = text))
    } catch (problem) {
      // The GM's page says what is wrong with the file. The phone keeps its last screen.
      console.error(problem)
    }
  }
}
