import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** What axe finds in these parts of the page, or in all of it: by every rule, or only by those named. */
export async function violationsIn(page, parts = [], rules = null) {
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
    return Promise.allSettled(ending.map(({ finished }) => finished))
  })
  // Sending axe to the page takes longer than running it, so a page that has it is sent an empty script.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  // The app has no frames, and without the legacy mode each run opens a page of its own to gather them.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] })
  for (const part of parts) axe.include(part)
  if (rules) axe.withRules(rules)
  const { violations } = await axe.analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}

export const expectAccessible = async (page, ...parts) => expect(await violationsIn(page, parts)).toEqual([])
