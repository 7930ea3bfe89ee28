import { timeKey } from './support/frames'
import { AT_ONCE_MS, fightOf, pageOn } from './support/scene'

const SEARCH_MS = 50

const DIALOGS = {
  'the command bar': 'Control+k',
  'Add combatants': 'a',
  'a sheet': 'e',
  'the roll panel': 't',
  triage: 'r',
}

export async function measureCampaign({ browser, campaign, rules, huge, long }) {
  const repeats = long ? 7 : 3
  const { app } = await fightOf(10, campaign, rules)
  const { page, tracker } = await pageOn(browser, app)
  const rows = []
  const time = async (name, target, key, options) =>
    rows.push({ name, target, ...(await timeKey(page, key, { repeats, ...options })) })

  const dialog = 'dialog[open], [role=dialog]'
  async function backToTheFight() {
    if (await page.locator(dialog).count()) await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'Encounter', exact: true }).click()
    await tracker.active.waitFor()
  }

  // Of them all, only the roster and the journal show more of a huge campaign than of a fresh one.
  if (long || !huge) {
    for (const [name, key] of Object.entries(DIALOGS))
      await time(`Open ${name}`, AT_ONCE_MS, key, { prepare: backToTheFight, shows: dialog })
    await time('Open Settings', AT_ONCE_MS, 'Alt+5', { prepare: backToTheFight, shows: 'main' })
    await time('Open Downtime', AT_ONCE_MS, 'Alt+3', { prepare: backToTheFight, shows: 'main' })
  }

  const shelves = [
    ['the roster', 'Alt+2', '.shelf-list'],
    ['the journal', 'Alt+4', '.journal-list, .journal-empty'],
  ]
  for (const [name, key, shows] of long || huge ? shelves : []) {
    await time(`Open ${name}`, AT_ONCE_MS, key, { prepare: backToTheFight, shows })
    if (name === 'the roster') await page.locator('.roster-bar').getByRole('button', { name: 'Everyone' }).click()
    const box = page.locator('.shelf-filters, .journal-filters').locator('input').first()
    await time(`Search ${name}`, SEARCH_MS, (n) => 'sdk'[n % 3], {
      prepare: () => box.fill(''),
      shows,
    })
  }

  await page.close()
  await app.stop()
  return rows
}
