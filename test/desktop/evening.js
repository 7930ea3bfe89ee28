import { expect } from '@playwright/test'
import { extractText } from 'unpdf'
import { Tracker } from '../e2e/tracker.js'

/** Opens the demo from the start screen, hits someone and ends a turn. It is what every way of installing must manage. */
export async function playTheDemo(page) {
  const tracker = new Tracker(page)
  await page.getByRole('button', { name: 'Saga Machine demo' }).click()
  await expect(tracker.active).toHaveAccessibleName('Ilsabet', { timeout: 15_000 })
  await tracker.drag(tracker.token, tracker.row('Ilsabet'))
  await expect(tracker.undo).toHaveText(/Wound \d+ on Ilsabet/, { timeout: 15_000 })
  await page.keyboard.press('Space')
  await expectDemoAsPlayed(page)
}

export const expectDemoAsPlayed = (page) =>
  expect(new Tracker(page).undo).toContainText('End Ilsabet’s turn', { timeout: 15_000 })

export async function printSheets(page) {
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('button', { name: 'Save as PDF' }).click()
}

export async function expectSheets(bytes) {
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true })
  expect(text).toContain('Ilsabet')
}
