import { layoutFaults } from './layout.js'
import { expect } from './test.js'
import { LEGS, RULES } from './tour-route.js'
import { test } from './tour.js'

const MARKUP = '<b>x</b> Sum{{7*7}}'
const RIGHT_TO_LEFT = 'ليلى بنت عمر'
const UNBROKEN = 'W'.repeat(200)
const LONG = `${MARKUP} ${RIGHT_TO_LEFT} ${UNBROKEN}`.slice(0, 200)

/** Those whom the tour looks at most have the names that are hardest to fit. */
const NAMES = { Odo: LONG, Marisol: LONG, Kestrel: RIGHT_TO_LEFT, Pip: RIGHT_TO_LEFT, Thessaly: MARKUP }

async function renameEverything(app, rules) {
  const renamed = (list, field) => list?.map((item) => ({ ...item, [field]: LONG }))
  for (const { id, name, sheet, state } of app.everyone()) {
    const change = {
      name: NAMES[name] ?? UNBROKEN,
      player: LONG,
      notes: LONG,
      tags: [LONG],
      sheet: { weapons: renamed(sheet.weapons, 'name'), armor: { ...sheet.armor, name: LONG } },
      state: {
        injuries: renamed(state.injuries, 'subject'),
        wounds: renamed(state.wounds, 'subject'),
        effects: renamed(state.effects, 'title'),
        supplies: renamed(state.supplies, 'name'),
      },
    }
    await app.send('editCharacter', { who: id, change })
  }
  await app.send('changeSettings', { name: LONG })
  await app.send('editEncounter', { name: LONG, notes: LONG })
  await app.send('prepareEncounter', { name: LONG, groups: [{ id: 1, name: LONG }] })
  await app.send('savePlace', { name: LONG, rest: 'none' })
  await app.send('addNote', { text: LONG, shared: true })
  const effect = { title: LONG, ...(rules === 'saga-machine' && { until: 'removed' }) }
  await app.send('addEffect', { who: app.encounter.order, effect })
}

async function expectTextInItsPlace({ name, page, part }) {
  const found = await page.evaluate(() => ({
    markup: [...document.querySelectorAll('b')].some((bold) => bold.textContent === 'x'),
    template: document.body.textContent.includes('Sum49'),
  }))
  expect.soft(found, name).toEqual({ markup: false, template: false })
  expect.soft(await page.evaluate(layoutFaults, part), name).toEqual([])
}

test.use({ viewport: { width: 1024, height: 640 } })

for (const rules of RULES) {
  for (const [leg, walk] of Object.entries(LEGS)) {
    test(`awkward names stay text and break no layout: ${rules}, ${leg}`, async ({ app, tour }) => {
      test.slow()
      await tour.begin(rules, expectTextInItsPlace, () => renameEverything(app, rules))
      await expect(tour.tracker.names().filter({ hasText: LONG })).toHaveText([LONG])
      await expect(tour.tracker.active).toHaveAccessibleName(RIGHT_TO_LEFT)
      await walk(tour, rules)
    })
  }
}
