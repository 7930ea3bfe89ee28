import { App } from '../e2e/app'
import { timeKey } from './support/frames'
import { enlarge, HIT } from './support/large-inputs'
import { AT_ONCE_MS, pageOn } from './support/scene'
import { timed } from './support/statistics'

const FOES = 470
const DIALOG = 'dialog[open], [role=dialog]'

/** Lists far longer than usual, all at once: see `enlarge`. Commands are timed once each, to their reply. */
export async function measureCampaign({ browser, rules, huge, long }) {
  if (huge) return []
  const app = await new App().start()
  await app.call('openDemo', { rules })
  await app.send('endEncounter')
  const magpie = await enlarge(app, rules)
  const who = app.everyone().flatMap(({ id, side }) => (side === 'party' ? id : []))
  const { sheet } = app.everyone().find(({ sheet }) => sheet.weapons.length)

  const rows = []
  const send = async (name, target, ...command) =>
    rows.push({ name, target, ms: await timed(() => app.send(...command)) })
  await send('Save in a library of 500', AT_ONCE_MS, 'saveInLibrary', {
    entry: { kind: 'item', value: { name: 'Rope' } },
  })
  await send('Rewards for a party of 20', AT_ONCE_MS, 'giveRewards', {
    who,
    money: 90,
    items: [{ name: 'Rope' }, { name: 'Haze 8' }],
  })
  await send(`Start a fight of 20 against ${FOES}`, 250, 'startEncounter', {
    who,
    groups: [{ name: 'Raider', count: FOES, sheet }],
  })
  await send('A hit on one with 200 items and 60 injuries', AT_ONCE_MS, 'damage', {
    who: [magpie],
    amount: 1,
    type: HIT[rules],
  })
  app.hangUp()

  const { page, tracker } = await pageOn(browser, app)
  await tracker.select('Magpie')
  async function prepare() {
    if (await page.locator(DIALOG).count()) await page.keyboard.press('Escape')
    await page.locator(DIALOG).waitFor({ state: 'detached' })
  }
  for (const [name, key] of [
    ['Open that sheet, in that fight', 'e'],
    ['Open triage there', 'r'],
  ]) {
    rows.push({ name, target: 250, ...(await timeKey(page, key, { prepare, shows: DIALOG, repeats: long ? 7 : 1 })) })
  }
  await page.close()
  await app.stop()
  return rows
}
