import { onEachDemo } from './support/demos'
import { timed } from './support/statistics'

const HURT = {
  'saga-machine': { injuries: [{ kind: 'wound', value: 7 }] },
  'these-lucky-stars': { wounds: [{ type: 'burn', severity: 'major', dressed: true, healDays: 6 }] },
}

/** A demo, and then the same with a party of 12, a long evening, 180 creatures and 100 cards of the GM's own. */
async function measureGame(gm, { id, name, print }) {
  const rows = []
  const time = async (what, work) => rows.push({ name: `${what}, ${name}`, ms: await timed(work) })
  const printing = (what) => () => gm.call('printPages', { what })
  const hasDeck = Boolean((await print()).deck)

  async function timeAll({ party, fight, cards }, groups) {
    const who = gm.world.party().map((member) => member.id)
    await gm.send('prepareEncounter', { name: fight, groups })
    const prepared = (await gm.call('listPrepared')).at(-1)
    await time(`Rewards for ${party}`, () => gm.send('giveRewards', { who, experience: 3, money: 100 }))
    await time(`The recap of ${party}`, () => gm.call('readRecap'))
    await time(`Print the recap of ${party}`, printing({ kind: 'recap' }))
    await time(`Print ${fight}`, printing({ kind: 'fight', id: prepared.id }))
    if (hasDeck) await time(`Print ${cards} cards`, printing({ kind: 'deck' }))
  }

  await gm.send('endEncounter')
  await gm.send('startEvening')
  // The thread's code is loaded with the first job.
  await gm.call('printSheets', { who: 'blank' })
  await timeAll({ party: '4', fight: 'a fight of 3', cards: 54 }, [{ id: 1, name: 'Eel', count: 3 }])

  for (let n = 0; n < 8; n++) await gm.add(`Recruit ${n}`, { state: HURT[id] })
  for (let n = 0; n < 300; n++) await gm.send('addNote', { text: `Rumour ${n} goes round.`, shared: true })
  const own = (_, n) => ({
    kind: 'effect',
    value: { title: `Scar ${n}`, note: 'It aches. '.repeat(n % 20), until: 'major' },
  })
  if (hasDeck) await gm.send('importLibrary', { entries: Array.from({ length: 100 }, own) })
  // With no enemy there is no forecast, which fight-forecast.js times.
  const crowd = Array.from({ length: 18 }, (_, i) => ({ id: i + 1, name: `Clan ${i}`, count: 10, side: 'neutral' }))
  await timeAll({ party: '12', fight: '180 in 18 stat blocks', cards: 154 }, crowd)
  return rows
}

export const measure = () => onEachDemo(measureGame)
