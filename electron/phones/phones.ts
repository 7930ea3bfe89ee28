import path from 'node:path'
import type { PhonesStatus } from '@shared/api/calls/phones'
import { refuse } from '@shared/engine/refusal'
import type { Service } from '../service/service'
import type { Listener } from './listener'
import { networks, usualPort } from './networks'
import type { Sessions } from './sessions'

/** The switch. While it is off, nothing listens, and the code that would is not even loaded. */
export class Phones {
  /** The phone's own build, which holds none of the GM's page. */
  folder = path.join(import.meta.dirname, '../phone')
  private on: { address: string; campaign: string; listener: Listener; sessions: Sessions } | null = null
  /** Rises with each use of the switch, so that a listener which is no longer wanted when it opens is closed. */
  private switches = 0
  /** Kept, so that phones find it again when it is turned off and on. */
  private port: number | undefined

  constructor(private readonly service: Service) {
    // A token is for a character of one campaign.
    service.on('changed', (changes) => {
      if (changes === null && this.on && this.on.campaign !== service.current?.record.uuid) this.turnOff()
    })
  }

  get sessions(): Sessions {
    return this.on?.sessions ?? refuse('Phones is off.')
  }

  get status(): PhonesStatus {
    const { on } = this
    return { listening: on && { address: on.address, url: on.listener.url }, phones: on?.sessions.list() ?? [] }
  }

  async turnOn(address: string): Promise<void> {
    if (address === this.on?.address) return
    if (!networks().some((network) => network.address === address)) refuse('This computer is not on that network.')
    const { service } = this
    const { rules, record } = service.campaign
    this.turnOff()
    const { switches } = this

    const [{ Sessions }, { listenForPhones }, game] = await Promise.all([
      import('./sessions'),
      import('./listener'),
      rules.phone(),
    ])
    const sessions = new Sessions(service, game, () => this.announce())
    const listener = await listenForPhones(sessions, this.folder, address, this.port ?? usualPort()).catch(
      (problem: unknown) => {
        sessions.close()
        service.log.add('phones', problem)
        return refuse(`Phones could not be turned on at ${address}. The details are in ${service.log.file}.`)
      },
    )
    if (switches !== this.switches || service.current?.record.uuid !== record.uuid) {
      sessions.close()
      return listener.close()
    }
    this.port = listener.port
    this.on = { address, campaign: record.uuid, listener, sessions }
    this.announce()
  }

  turnOff(): void {
    const { on } = this
    this.switches++
    if (!on) return
    this.on = null
    on.sessions.close()
    on.listener.close()
    this.announce()
  }

  private announce(): void {
    this.service.emit('event', { type: 'phones', status: this.status })
  }
}
