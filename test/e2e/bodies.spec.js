import { expectAccessible } from './accessible.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

test('a vehicle is typed in, piloted, shot to a stop and repaired', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('endEncounter')
  await app.send('addCharacter', { name: 'Rover', side: 'ally' })
  const { dialog } = new Roster(page)
  await tracker.select('Rover')
  await page.keyboard.press('e')
  await dialog.getByRole('group', { name: 'Body' }).getByRole('button', { name: 'Vehicle' }).click()
  await field(dialog, 'Size').fill('1')
  await field(dialog, 'Handling').fill('-1')
  await expect(field(dialog, 'Health')).toHaveAttribute('placeholder', '30')
  await expect(field(dialog, 'Defense')).toHaveAttribute('placeholder', '8')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Escape')

  await tracker.inspector
    .getByRole('region', { name: 'Piloting' })
    .getByRole('button', { name: /Kestrel/ })
    .click()
  await expect(tracker.undo).toContainText('Piloting Rover')
  await app.send('damage', { who: [app.named('Rover').id], amount: 31, type: 'sm' })
  await expect(tracker.inspector).toContainText('Out while its Wound Total')
  await expect(tracker.inspector).not.toContainText('First aid')
  await tracker.inspector.getByRole('button', { name: /^Repair/ }).click()
  await expect(tracker.undo).toContainText('Repair Rover')
})

test('a drone’s card shows a drone', async ({ app, page, tracker, demo }) => {
  await demo()
  await tracker.select('Cutter Drone')
  await app.send('dealCard', { who: [app.named('Cutter Drone').id], card: 'J♣' })
  await expect(page.getByRole('status', { name: 'Flipped card' })).toContainText('Shattered Lens')
  await expect(tracker.inspector.getByRole('img', { name: 'The body, with lens marked' })).toBeVisible()
  await expect(tracker.inspector).toContainText('Ends with rebuilding')
})

test('a collision shows each one’s odds before it is rolled', async ({ app, page, tracker, demo }) => {
  await demo('these-lucky-stars')
  await app.send('endEncounter')
  await app.send('addCharacter', {
    name: 'Car',
    side: 'ally',
    sheet: { body: 'vehicle', level: 20, armor: { def: 30 } },
  })
  await tracker.select('Car')
  await tracker.inspector.getByRole('button', { name: /Collision/ }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('button', { name: 'Up to 120' }).click()
  await dialog.getByRole('group', { name: 'Brannoch' }).getByRole('button', { name: 'Aboard' }).click()
  await expect(dialog).toContainText('FORT against 9')
  await expect(dialog).toContainText('2d6 + 3 physical')
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByRole('button', { name: 'Collide' }).click()
  await expect(tracker.undo).toContainText('Car’s collision')
})
