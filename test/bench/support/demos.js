import { GAMES } from '@shared/rules/games'
import { Gm } from '../../fixtures/gm.js'

/** The rows that `measure` gives for each game's demo, which is open in this process. */
export async function onEachDemo(measure) {
  const rows = []
  for (const game of GAMES) {
    const gm = new Gm()
    try {
      await gm.call('openDemo', { rules: game.id })
      // The first job of all has the threads' code bundled, which the built app need not do.
      await gm.call('backUpNow')
      rows.push(...(await measure(gm, game)))
    } finally {
      gm.leave()
    }
  }
  return rows
}
