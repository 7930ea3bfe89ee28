import { showInFolder, showMenuActions } from '@shared/api/calls/desktop'
import { handle } from '../handler'

export const handlers = [
  handle(showMenuActions, (_service, { actions }, { desktop }) => {
    desktop?.showActions(actions)
    return null
  }),

  handle(showInFolder, ({ campaign }, _input, { desktop }) => {
    desktop?.showInFolder(campaign.file.path)
    return null
  }),
]
