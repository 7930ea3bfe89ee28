import type { JournalLine } from '@shared/engine/journal'
import { playerView, type PlayerView } from '@shared/players/view'
import type { CampaignFile } from '../storage/campaign-file'
import type { Connection } from './connection'
import { worldToRead } from './play'
import type { Service } from './service'

const EARLIER = `SELECT id FROM journal WHERE data ->> 'seen' IS NOT NULL AND id < ? ORDER BY id DESC LIMIT 50`

/** The lines that have a public text, newest first. */
export function* seenLines(file: CampaignFile): Generator<JournalLine> {
  for (let ids = file.ids(EARLIER, Number.MAX_SAFE_INTEGER); ids.length; ids = file.ids(EARLIER, ids.at(-1))) {
    yield* ids.flatMap((id) => file.read('journal', id) ?? [])
  }
}

export const displayView = ({ current, blanking }: Service): PlayerView =>
  current && !blanking.blank ? playerView(worldToRead(current), seenLines(current.file)) : null

/** Connects a player display. It is only ever told things: nothing that it sends is read. */
export function connectDisplay(service: Service, send: (text: string) => void): Connection {
  let sent = ''
  let due: NodeJS.Immediate | undefined

  function refresh() {
    try {
      const text = JSON.stringify(displayView(service))
      if (text !== sent) send((sent = text))
    } catch (problem) {
      // The GM's page says what is wrong with the file. The players keep the last view.
      console.error(problem)
    }
  }

  // The GM's own page hears first.
  function refreshSoon() {
    clearImmediate(due)
    due = setImmediate(refresh)
  }

  service.on('changed', refreshSoon)
  refresh()
  return {
    receive: async () => {},
    close() {
      clearImmediate(due)
      service.off('changed', refreshSoon)
    },
  }
}
