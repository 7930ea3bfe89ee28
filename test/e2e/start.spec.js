import { expect, test } from './test.js'

test('the demo opens in one click on a fight that is ready to run', async ({ app, page, tracker }) => {
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Saga Machine demo' }).click()
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  await expect(tracker.names()).toHaveCount(8)
  await expect(tracker.row('Thessaly')).toBeInViewport({ ratio: 1 })
})

test('a new campaign says what to do next, and is listed as recent', async ({ app, page }) => {
  await page.goto(app.url)
  await page.getByLabel('Campaign name').fill('The Long Tide')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'No party yet' })).toBeVisible()

  await page.getByRole('button', { name: 'Campaign menu' }).click()
  await page.getByRole('menuitem', { name: 'Switch campaign' }).click()
  await page.getByRole('button', { name: /^The Long Tide/ }).click()
  await expect(page.getByRole('heading', { name: 'The Long Tide' })).toBeVisible()
})
