import { expect, test } from './test.js'
import { Timeline } from './timeline.js'

test('an empty kit promises no healing, and each fix says what it would do', async ({ app, page, demo }) => {
  await demo('these-lucky-stars')
  await app.send('endEncounter')
  const [pip, anselm] = [app.named('Pip').id, app.named('Anselm').id]
  await app.send('addWound', { who: [pip], wound: { type: 'burn', severity: 'minor' } })
  await app.send('editCharacters', { who: [pip, anselm], change: { state: { kit: 0 } } })
  const target = app.named('Pip').state.wounds.at(-1).id
  await app.send('editPlan', { put: [{ kind: 'dressing', who: pip, medic: anselm, target, day: 1 }] })

  const timeline = new Timeline(page)
  await timeline.open()
  await expect(timeline.block('Pip', /^Restock Anselm’s kit Fit in \d+ days/)).toBeVisible()
  await expect(timeline.block('Pip', 'Dressing, Anselm, 0%')).toBeVisible()
  await expect(timeline.row('Pip')).not.toContainText('Heals on')

  await timeline.block('Pip', /^Add a facility Fit in \d+ days/).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Clinic')
  await page.keyboard.press('Enter')
  await expect(timeline.block('Pip', 'Dressing, Clinic')).toBeVisible()
  await expect(timeline.row('Pip')).toContainText('Heals on')
})
