import { violationsIn } from './accessible.js'
import { expect } from './test.js'
import { LEGS, RULES } from './tour-route.js'
import { test } from './tour.js'

/** A theme changes colours and nothing else. */
const THEMES = { dark: null, light: ['color-contrast', 'link-in-text-block'] }

async function inBothThemes({ name, page, part }) {
  for (const [theme, rules] of Object.entries(THEMES)) {
    await page.evaluate((shown) => (document.documentElement.dataset.theme = shown), theme)
    expect.soft(await violationsIn(page, part && [part], rules), `${name}, ${theme}`).toEqual([])
  }
}

for (const rules of RULES) {
  for (const [leg, walk] of Object.entries(LEGS)) {
    test(`axe finds nothing in either theme: ${rules}, ${leg}`, async ({ tour }) => {
      test.slow()
      await tour.begin(rules, inBothThemes)
      await walk(tour, rules)
    })
  }
}
