import { readLibrary } from '@shared/api/calls/library'
import { THREADS } from '../../jobs/threads'
import { handle, JsonText } from '../handler'

export const handlers = [
  handle(
    readLibrary,
    async ({ jobs }, { base64 }) =>
      new JsonText(await jobs.run(THREADS.import, 'readLibrary', [Buffer.from(base64, 'base64')])),
  ),
]
