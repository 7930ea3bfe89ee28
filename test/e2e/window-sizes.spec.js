import { layoutFaults } from './layout.js'
import { expect } from './test.js'
import { LEGS, RULES } from './tour-route.js'
import { test } from './tour.js'

/** The smallest is a laptop at 200%. The last is the size at which the tour goes on. */
const SIZES = [
  { width: 683, height: 384 },
  { width: 1024, height: 640 },
  { width: 1280, height: 720 },
  { width: 1366, height: 768 },
]

/** Runs in the page. What is measured in one frame is laid out in the next. */
const twoFrames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))

/** A stop with a fault leaves its picture in the test's output folder. */
async function atEverySize({ name, page, part, dragging }) {
  // A resize would slide the page from under the pointer.
  for (const size of dragging ? SIZES.slice(-1) : SIZES) {
    await page.setViewportSize(size)
    await page.evaluate(twoFrames)
    const where = `${name} at ${size.width}×${size.height}`
    const faults = await page.evaluate(layoutFaults, part)
    if (faults.length) await page.screenshot({ path: test.info().outputPath(`${where.replace(/\W+/g, '-')}.png`) })
    expect.soft(faults, where).toEqual([])
  }
}

for (const rules of RULES) {
  for (const [leg, walk] of Object.entries(LEGS)) {
    test(`no text is clipped or overlaps at any window size: ${rules}, ${leg}`, async ({ tour }) => {
      test.slow()
      await tour.begin(rules, atEverySize)
      await walk(tour, rules)
    })
  }
}
