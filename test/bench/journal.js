import { Gm } from '../fixtures/gm'
import { spread, timed } from './support/statistics'

const REPEATS = 30

/** From the call to its parsed reply, for the page of lines that the Journal screen asks for. */
export async function measure({ hugeCampaign }) {
  const huge = await hugeCampaign()
  const gm = new Gm()
  gm.service.open(huge)
  const [who] = gm.records.characters.keys()
  const { chapters } = await gm.call('readChapters')
  const searches = {
    'the newest page': { routine: false },
    'one letter': { search: 't' },
    'three letters': { search: 'def' },
    'a common word': { search: 'defense' },
    'several common words': { search: 'raider takes wound total' },
    'words that never meet': { search: 'defense turn' },
    'a word, a character and a kind': { search: 'wound', who, kind: 'harm' },
    'within one fight': { search: 'raider', chapter: chapters.at(-1).id },
  }

  const rows = []
  for (const [what, filters] of Object.entries(searches)) {
    const samples = []
    for (let repeat = 0; repeat < REPEATS; repeat++)
      samples.push(await timed(() => gm.call('readJournal', { ...filters, count: 150 })))
    rows.push({ name: `Journal search: ${what}`, ...spread(samples), target: 50 })
  }
  gm.leave()
  return rows
}
