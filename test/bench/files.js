import { GAMES } from '@shared/rules/games'
import { everyone, exported, importFiles } from '../fixtures/files.js'
import { Gm } from '../fixtures/gm.js'
import { timed } from './support/statistics'

async function measureGame({ id, name }) {
  const gm = new Gm()
  try {
    await gm.call('openDemo', { rules: id })
    const party = everyone(gm).filter(({ side }) => side === 'party')
    const who = Array.from({ length: 6 }, (_, i) => party[i % party.length].id)
    const pdf = await timed(() => gm.call('printSheets', { who }))

    const [header, row] = (await exported(gm, 'csv')).split('\r\n')
    const rows = Array.from({ length: 1_000 }, (_, i) => row.replace(/^[^,]*,[^,]*,party/, `Extra ${i},,enemy`))
    const file = { 'crowd.csv': [header, ...rows].join('\n') }
    return [
      { name: `A PDF of 6 characters, ${name}`, ms: pdf, target: 1_000 },
      {
        name: `Preview and import 1,000 characters, ${name}`,
        ms: await timed(() => importFiles(gm, file)),
        target: 2_000,
      },
    ]
  } finally {
    gm.leave()
  }
}

/** Each is timed once and cold, as a GM meets it: the first PDF includes loading its code and fonts. */
export async function measure() {
  const rows = []
  for (const game of GAMES) rows.push(...(await measureGame(game)))
  return rows
}
