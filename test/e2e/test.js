import { test as base, expect } from '@playwright/test'
import { FixedApp } from './fixed-app.js'
import { Tracker } from './tracker.js'

export { expect }

/** `app` is the running server, with seeded dice, and `demo(rules)` opens a demo in the page. Any console error fails the test. */
export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, so it cannot be left out.
  // eslint-disable-next-line no-empty-pattern
  app: async ({}, use) => {
    const app = await new FixedApp().start()
    await use(app)
    await app.stop()
  },

  /** A test that expects an error takes it out of this list. */
  consoleErrors: [
    async ({ context, app }, use) => {
      const errors = []
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      context.on('weberror', (error) => errors.push(error.error().stack || error.error().message))
      await use(errors)
      expect(errors, app.url).toEqual([])
    },
    { auto: true },
  ],

  tracker: ({ page }, use) => use(new Tracker(page)),

  demo: ({ app, page, tracker }, use) =>
    use(async (rules = 'saga-machine') => {
      await app.call('openDemo', { rules })
      await page.goto(app.url)
      await expect(tracker.active).toBeVisible()
    }),
})
