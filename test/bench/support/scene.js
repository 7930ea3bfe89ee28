import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { App } from '../../e2e/app'
import { Tracker } from '../../e2e/tracker'

export const VIEWPORT = { viewport: { width: 1366, height: 768 }, colorScheme: 'dark' }

/** Whatever has no target of its own should seem to happen at once. */
export const AT_ONCE_MS = 100

/** Someone who can take every hit of a run and keep standing. */
export const STURDY = {
  'saga-machine': { overrides: { health: 200 }, armor: { armor: 0 }, immune: [] },
  'these-lucky-stars': { level: 20, armor: { def: 200 } },
}

/** Opening a campaign backs it up in the background. On a huge one, that keeps a core busy for some seconds. */
async function backedUp({ folder }) {
  const isDone = () => fs.globSync('backups/*/*.json', { cwd: folder }).length > 0
  for (let tries = 0; tries < 600 && !isDone(); tries++) await setTimeout(100)
}

/** The built app on a copy of a campaign, in a fight of `size` armed creatures. */
export async function fightOf(size, campaign, rules, nodeFlags = []) {
  const app = Object.assign(new App(), { nodeFlags })
  const copy = path.join(app.folder, 'Bench.tourniquet')
  fs.copyFileSync(campaign, copy)
  await app.start(copy)
  await app.call('listCampaigns')
  const armed = app.everyone().find(({ sheet }) => sheet.weapons.length)
  const { created } = await app.send('startEncounter', {
    groups: [{ name: 'Raider', count: size, sheet: { ...armed.sheet, ...STURDY[rules] } }],
  })
  // Only the page is to be listening while it is timed.
  app.hangUp()
  await backedUp(app)
  return { app, ids: created }
}

export async function pageOn(browser, app) {
  const page = await browser.newPage(VIEWPORT)
  const tracker = new Tracker(page)
  await page.goto(app.url)
  await tracker.active.waitFor()
  return { page, tracker }
}
