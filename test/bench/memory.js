import { execFileSync } from 'node:child_process'
import { withCommas } from '@shared/engine/records/fields'
import { HIT } from './support/large-inputs'
import { fightOf, pageOn } from './support/scene'

/** What counts as not climbing, between the warm reading and the last. */
const DRIFT_MB = { main: 10, page: 2 }
const COLLECTING = ['--expose-gc', '--import', String(new URL('support/collect-garbage.js', import.meta.url))]

export async function measureCampaign({ browser, campaign, rules, huge, long }) {
  if (!huge) return []
  const [warmAt, commands] = long ? [2_000, 10_000] : [1_000, 2_000]
  const { app, ids } = await fightOf(10, campaign, rules, COLLECTING)
  const { page } = await pageOn(browser, app)
  const devtools = await page.context().newCDPSession(page)

  const resident = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(app.process.pid)])) / 1024

  async function read() {
    const withGarbage = resident()
    app.process.kill('SIGUSR2')
    await page.waitForTimeout(1_000)
    await devtools.send('HeapProfiler.collectGarbage')
    return { withGarbage, main: resident(), page: (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20 }
  }

  let warm
  for (let n = 1; n <= commands; n++) {
    if (n % 4 === 1) await app.send('damage', { who: [ids[n % ids.length]], amount: 1, type: HIT[rules] })
    else if (n % 4 === 2) await app.call('undo')
    else await app.send('nextTurn')
    if (n % 50 === 0) await page.evaluate(() => new Promise(requestAnimationFrame))
    if (n === warmAt) warm = await read()
  }
  const last = await read()
  await page.close()
  await app.stop()

  const most = Math.max(warm.withGarbage, last.withGarbage)
  const drift = (name, process) => ({
    name,
    met: last[process] - warm[process] < DRIFT_MB[process],
    note: `${warm[process].toFixed(1)} → ${last[process].toFixed(1)} MB`,
  })
  return [
    {
      name: 'Main process under 150 MB',
      met: most < 150,
      note: `${most.toFixed(0)} MB`,
    },
    drift(`Main process steady over ${withCommas(commands)} commands`, 'main'),
    drift(`Page heap steady over ${withCommas(commands)} commands`, 'page'),
  ]
}
