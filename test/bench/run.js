// Usage: npm run -s bench [-- WORD...]. A word picks a file here (fight), a game (saga-machine) or a size (fresh, huge).
// A file exports `measureCampaign`, which is run on each game at each size, or `measure`, which is run once.
import path from 'node:path'
import { chromium } from '@playwright/test'
import { GAMES } from '@shared/rules/games'
import { launchOptions } from '../../scripts/browser'
import { removeFolder, scratchFolder } from '../fixtures/scratch'
import { writeCampaign } from './support/campaigns'

const words = process.argv.slice(2)
const chosen = (all) => (all.some((name) => words.includes(name)) ? all.filter((name) => words.includes(name)) : all)

const files = import.meta.glob(['./*.js', '!./run.js'])
const names = chosen(Object.keys(files).map((file) => path.basename(file, '.js')))
const benchmarks = await Promise.all(names.map((name) => files[`./${name}.js`]()))

const folder = scratchFolder()
const written = new Set()
async function campaignFor(rules, size) {
  const file = path.join(folder, `${rules} ${size}.tourniquet`)
  if (!written.has(file)) await writeCampaign(file, rules, size === 'huge')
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
  const fresh = new Map()
  for (const size of chosen(['fresh', 'huge'])) {
    console.log(`\n${rules}, ${size} campaign`)
    const campaign = await campaignFor(rules, size)
    for (const { measureCampaign } of onCampaigns) {
      for (const row of await measureCampaign({ browser, campaign, rules, huge: size === 'huge' }).catch(unmeasured)) {
        if (size === 'fresh') fresh.set(row.name, row.ms)
        report(size === 'huge' && row.ms <= 1.2 * fresh.get(row.name) ? { ...row, met: true } : row)
      }
    }
  }
}

console.log('')
const hugeCampaign = () => campaignFor(GAMES[0].id, 'huge')
for (const { measure } of benchmarks) {
  if (measure) (await measure({ browser, hugeCampaign }).catch(unmeasured)).forEach(report)
}

await browser.close()
removeFolder(folder)
console.log(`\n${results.filter(Boolean).length} of ${results.length} targets met`)
