import fs from 'node:fs'
import { expect } from '@playwright/test'

const AXE = fs.readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')

/** Runs in the page. Only the violations leave it: axe's whole report takes as long to send as to make. */
async function runAxe({ parts, rules }) {
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
  await Promise.allSettled(ending.map(({ finished }) => finished))
  const options = { resultTypes: ['violations'], ...(rules && { runOnly: rules }) }
  const { violations } = await window.axe.run(parts.length ? { include: parts } : document, options)
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}

/** What axe finds in these parts of the page, or in all of it: by every rule, or only by those named. */
export async function violationsIn(page, parts = [], rules = null) {
  if (parts.length) await page.locator(parts.join()).first().waitFor({ state: 'attached' })
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE)
  return page.evaluate(runAxe, { parts, rules })
}

export const expectAccessible = async (page, ...parts) => expect(await violationsIn(page, parts)).toEqual([])
