// Usage: npm run -s bench [-- WORD...]. A word picks a file here (fight), a game (saga-machine) or a size (fresh, huge).
// With `long`, the parts that can take minutes run at their full length, and both games have a huge campaign.
// A file exports `measureCampaign`, which is run on each campaign, or `measure`, which is run once.
import path from 'node:path'
import { chromium } from '@playwright/test'
import { GAMES } from '@shared/rules/games'
import { launchOptions } from '../../scripts/browser'
import { removeFolder, scratchFolder } from '../fixtures/scratch'
import { writeCampaign } from './support/campaigns'

const words = process.argv.slice(2)
const long = words.includes('long')
const chosen = (all) => (all.some((name) => words.includes(name)) ? all.filter((name) => words.includes(name)) : all)

const files = import.meta.glob(['./*.js', '!./run.js'])
// `years` measures sizes and not times, and takes minutes.
const names = chosen(Object.keys(files).map((file) => path.basename(file, '.js'))).filter(
  (name) => name !== 'years' || long || words.includes(name),
)
const benchmarks = await Promise.all(names.map(async (name) => ({ name, ...(await files[`./${name}.js`]()) })))

const seconds = new Map()
/** Time that `work` spends in another part, such as writing a campaign, counts for that one. */
async function timePart(name, work) {
  const total = () => [...seconds.values()].reduce((sum, part) => sum + part, 0)
  const [start, counted] = [performance.now(), total()]
  const result = await work()
  seconds.set(name, (seconds.get(name) ?? 0) + (performance.now() - start) / 1_000 - (total() - counted))
  return result
}

const folder = scratchFolder()
const written = new Set()
async function campaignFor(rules, size) {
  const file = path.join(folder, `${rules} ${size}.tourniquet`)
  if (!written.has(file)) await timePart('campaigns', () => writeCampaign(file, rules, size === 'huge'))
  written.add(file)
  return file
}

const results = []
function report({ name, ms, p95, target, met = target && ms <= target, note }) {
  const figure = note ?? `${ms.toFixed(1)} ms${p95 === undefined ? '' : ` (p95 ${p95.toFixed(1)})`}`
  console.log(
    `${met === undefined ? '    ' : met ? 'met ' : 'MISS'}  ${name.padEnd(58)} ${figure.padEnd(26)} ${target === undefined ? '' : `target ${target}`}`,
  )
  if (met !== undefined) results.push(met)
}

const unmeasured = (problem) => [{ name: 'Could not be measured', met: false, note: problem.message }]

const browser = await chromium.launch(launchOptions())
const onCampaigns = benchmarks.filter(({ measureCampaign }) => measureCampaign)
for (const rules of onCampaigns.length ? chosen(GAMES.map(({ id }) => id)) : []) {
  // Size weighs on storage, which the games share.
  const hasHuge = long || rules === GAMES[0].id || words.includes('huge')
  for (const size of chosen(['fresh', 'huge']).filter((size) => size === 'fresh' || hasHuge)) {
    console.log(`\n${rules}, ${size} campaign`)
    const campaign = await campaignFor(rules, size)
    for (const { name, measureCampaign } of onCampaigns) {
      const scene = { browser, campaign, rules, huge: size === 'huge', long }
      for (const row of await timePart(name, () => measureCampaign(scene).catch(unmeasured))) {
        report(row)
      }
    }
  }
}

console.log('')
const hugeCampaign = () => campaignFor(GAMES[0].id, 'huge')
for (const { name, measure } of benchmarks) {
  if (measure) (await timePart(name, () => measure({ browser, hugeCampaign, long }).catch(unmeasured))).forEach(report)
}

await browser.close()
removeFolder(folder)
const parts = [...seconds].map(([name, took]) => `${name} ${took.toFixed(0)}`)
console.log(`\nSeconds: ${parts.join(', ')}; ${process.uptime().toFixed(0)} in all`)
console.log(`${results.filter(Boolean).length} of ${results.length} targets met`)
