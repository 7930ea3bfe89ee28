import { logError, readDataFolder } from '@shared/api/calls/errors'
import { handle } from '../handler'

export const handlers = [
  handle(logError, ({ log }, { details }) => {
    log.add('page', details)
    return log.file
  }),

  handle(readDataFolder, ({ dataDir }) => dataDir),
]
