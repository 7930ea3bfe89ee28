import { ruleSet } from '@shared/rules/games'
import { slowed, timeKey, watchDragFrames } from './support/frames'
import { AT_ONCE_MS, fightOf, pageOn, STURDY } from './support/scene'
import { quantile } from './support/statistics'

const SIZES = [10, 50, 200]
const TARGETS = { next: 9, hit: 12, crowd: 40 }
const SLOWED_TARGETS = { next: 35, hit: 45 }

/** It shows whoever has the turn or was hit, and is drawn with the tracker or after it. */
const INSPECTOR = '.inspector'

async function dragAtOne(page, n) {
  await page.keyboard.press('Escape')
  for (let row = 0; row <= n % 3; row++) await page.keyboard.press('ArrowDown')
  await page.keyboard.press(String(1 + (n % 2)))
}

async function pickCopy(page, n) {
  await page.keyboard.press('Escape')
  for (let cell = 0; cell <= n % 3; cell++) await page.keyboard.press('ArrowRight')
  await page.keyboard.press(String(1 + (n % 2)))
}

async function timeBlast(page) {
  async function prepare(n) {
    for (const key of ['Escape', 'Control+a', String(1 + (n % 2))]) await page.keyboard.press(key)
  }
  return timeKey(page, 'Enter', { prepare, repeats: 7 })
}

async function timeNewRound(app, page, tracker, size) {
  const round = () => page.locator('.fight-round').textContent()
  // Play to the last turn of a round once. After that, Undo comes back to it.
  await app.call('listCampaigns')
  while (app.encounter.acted.length < size - 1) await app.send('nextTurn')
  app.hangUp()
  await tracker.active.and(tracker.row(app.everyone().find(({ id }) => id === app.encounter.turn).name)).waitFor()
  const before = await round()
  async function prepare(n) {
    if (n) await page.keyboard.press('Control+z')
    await page.locator('.fight-round', { hasText: before }).waitFor()
  }
  return timeKey(page, 'Space', { prepare, repeats: 7 })
}

async function timeDrag(page, tracker) {
  await page.evaluate(watchDragFrames)
  await tracker.tray.locator('.weapon-rack button').first().hover()
  await page.mouse.down()
  for (let step = 0; step < 120; step++) {
    await page.mouse.move(500 + (step % 7), 130 + Math.abs(((step * 14) % 880) - 440))
    await page.waitForTimeout(12)
  }
  await page.keyboard.press('Escape')
  await page.mouse.up()
  return { ms: quantile(await page.evaluate(() => window.dragFrames), 0.95) }
}

/** A minion flips no card and takes no wound, so nothing is asked, and this one outlasts all thirty attacks. */
async function measureGroup(browser, campaign, rules) {
  const { app, ids } = await fightOf(30, campaign, rules)
  const sheet = { ...STURDY[rules], ...(rules === 'saga-machine' && { overrides: { health: 999 } }) }
  await app.send('joinEncounter', { groups: [{ name: 'Dummy', side: 'neutral', minion: true, sheet }] })
  if (rules === 'these-lucky-stars') await app.send('groupInitiative', { who: ids[0], shared: true, initiative: 99 })
  if (app.encounter.turn === app.named('Dummy').id) await app.send('nextTurn')
  app.hangUp()
  const { page, tracker } = await pageOn(browser, app)
  const undone = (label) => tracker.undo.filter({ hasNotText: label }).waitFor()

  async function aim(n) {
    if (n) await page.keyboard.press('Control+z')
    await undone('30 attacks')
    await tracker.select('Dummy')
    await page.keyboard.press('w')
    await tracker.preview('Dummy').filter({ hasText: 'to drop' }).waitFor()
  }
  const attack = await timeKey(page, 'Enter', { prepare: aim, repeats: 7 })
  await tracker.undo.filter({ hasText: '30 attacks' }).waitFor()

  async function takeBack(n) {
    if (n) await page.keyboard.press('Control+z')
    await undone('30 Raiders')
  }
  const end = await timeKey(page, 'Space', { prepare: takeBack, repeats: 7 })
  await page.close()
  await app.stop()
  return [
    { name: 'Thirty attack at once', target: TARGETS.crowd, ...attack },
    { name: 'End the turn of a group of thirty', target: TARGETS.crowd, ...end },
  ]
}

async function measureTurnAndHit(page, whose, targets) {
  const hit = await timeKey(page, 'Enter', { prepare: (n) => dragAtOne(page, n), shows: INSPECTOR })
  await page.keyboard.press('Escape')
  const next = await timeKey(page, 'Space', { shows: INSPECTOR })
  return [
    { name: `A hit, ${whose}`, target: targets.hit, ...hit },
    { name: `Next turn, ${whose}`, target: targets.next, ...next },
  ]
}

/** Creatures of the bestiary. Unlike copies, each has an inspector of its own to draw. */
async function measureMixed(browser, campaign, rules) {
  const { app } = await fightOf(1, campaign, rules)
  const creatures = (await ruleSet(rules).bestiary()).slice(0, 9)
  await app.send('joinEncounter', { groups: creatures.map(({ name, sheet }) => ({ name, sheet })) })
  app.hangUp()
  const { page } = await pageOn(browser, app)
  const next = await timeKey(page, 'Space', { shows: INSPECTOR })
  await page.close()
  await app.stop()
  return { name: 'Next turn, 10 different creatures', target: TARGETS.next, ...next }
}

async function measureSize(browser, campaign, rules, size, everything) {
  const { app } = await fightOf(size, campaign, rules)
  const { page, tracker } = await pageOn(browser, app)
  const rows = []
  const add = (name, target, timing) => rows.push({ name, target, ...timing })

  if (size === 200) {
    const prepare = (n) => pickCopy(page, n)
    add('A hit on a copy, 200 in one group', TARGETS.hit, await timeKey(page, 'Enter', { prepare, shows: INSPECTOR }))
  }
  // Unfolded, each copy has a row and a turn.
  await page.keyboard.press('Shift+X')
  rows.push(...(await measureTurnAndHit(page, `${size} combatants`, TARGETS)))
  if (everything && size === 10) add('Undo', 20, await timeKey(page, 'Control+z'))
  if (everything && size !== 50) {
    const whose = `${size} combatants, slowed four times`
    rows.push(...(await slowed(page, () => measureTurnAndHit(page, whose, SLOWED_TARGETS))))
  }
  if (size === 50) add('Damage to all of 50 combatants', AT_ONCE_MS, await timeBlast(page))
  if (size === 200) {
    add('Work per frame dragging a weapon, 200 rows, p95', 16, await timeDrag(page, tracker))
    add('A new round, 200 combatants', TARGETS.crowd, await timeNewRound(app, page, tracker, size))
  }
  await page.close()
  await app.stop()
  return rows
}

/** On a huge campaign, one fight is enough to show whether its size tells. */
export async function measureCampaign({ browser, campaign, rules, huge }) {
  if (huge) return measureSize(browser, campaign, rules, SIZES[0], false)
  const rows = []
  for (const size of SIZES) rows.push(...(await measureSize(browser, campaign, rules, size, true)))
  return [...rows, await measureMixed(browser, campaign, rules), ...(await measureGroup(browser, campaign, rules))]
}
