import { blankPlayerDisplay, openPlayerDisplay } from '@shared/api/calls/players'
import { handle } from '../handler'

export const handlers = [
  handle(openPlayerDisplay, (_service, _input, host) => host.openPlayerDisplay()),

  handle(blankPlayerDisplay, (service, { blank }) => {
    if (blank === undefined) return service.blanking.blank
    service.blanking.set(blank)
    service.emit('changed', [])
    service.emit('event', { type: 'blanked', blank })
    return blank
  }),
]
