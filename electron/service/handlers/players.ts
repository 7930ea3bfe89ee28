import { blankPlayerDisplay, openPlayerDisplay } from '@shared/api/calls/players'
import { handle } from '../handler'
import { displayState } from '../player-display'

export const handlers = [
  handle(openPlayerDisplay, (_service, _input, host) => host.openPlayerDisplay()),

  handle(blankPlayerDisplay, (service, { blank }) => {
    if (blank === undefined) return displayState(service).read().blank
    displayState(service).write({ blank })
    service.emit('changed', [])
    return blank
  }),
]
