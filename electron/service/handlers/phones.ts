import { acceptPhone, dropPhone, listNetworks, readPhones, switchPhones } from '@shared/api/calls/phones'
import { networks } from '../../phones/networks'
import { handle } from '../handler'

export const handlers = [
  handle(readPhones, ({ phones }) => phones.status),

  handle(listNetworks, () => networks()),

  handle(switchPhones, async ({ phones }, { address }) => {
    await (address === null ? phones.turnOff() : phones.turnOn(address))
    return null
  }),

  handle(acceptPhone, ({ phones }, { id }) => {
    phones.sessions.accept(id)
    return null
  }),

  handle(dropPhone, ({ phones }, { id }) => {
    phones.sessions.drop(id)
    return null
  }),
]
