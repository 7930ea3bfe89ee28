import path from 'node:path'
import { z } from 'zod'
import { lookAhead } from '@shared/engine/look-ahead'
import { playerView, type PlayerView } from '@shared/players/view'
import type { Connection } from './connection'
import { DataFile } from './data-folder'
import type { Service } from './service'

const schema = z.object({ blank: z.boolean().default(false) })

/** Kept on disk, so that a display that was blanked stays blank after a restart. */
export const displayState = ({ dataDir }: Service) => new DataFile(path.join(dataDir, 'display.json'), schema)

const LINES = 40

function viewOf(service: Service): PlayerView {
  if (!service.current || displayState(service).read().blank) return null
  const { file, rules } = service.current
  const newest = file.ids(`SELECT id FROM journal WHERE data ->> 'seen' IS NOT NULL ORDER BY id DESC LIMIT ?`, LINES)
  const lines = newest.reverse().flatMap((id) => file.read('journal', id) ?? [])
  return playerView(lookAhead(rules, file.source, () => {}).world, lines)
}

/** Connects a player display. It is only ever told things: nothing that it sends is read. */
export function connectDisplay(service: Service, send: (text: string) => void): Connection {
  let sent = ''
  let due: NodeJS.Immediate | undefined

  function refresh() {
    try {
      const text = JSON.stringify(viewOf(service))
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
