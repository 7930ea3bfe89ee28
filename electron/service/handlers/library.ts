import { readLibrary } from '@shared/api/calls/library'
import { THREADS } from '../../jobs/threads'
import { handle, JsonText } from '../handler'

export const handlers = [
  handle(
    readLibrary,
    async ({ jobs, uploads }, file) => new JsonText(await jobs.run(THREADS.import, 'readLibrary', uploads.take(file))),
  ),
]
