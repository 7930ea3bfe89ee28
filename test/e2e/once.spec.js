import { MID_FIGHT } from './mid-fight.js'
import { expect, test } from './test.js'

const notesIn = async (app) => (await app.call('readJournal', { kind: 'note', count: 50 })).lines.length

/** The names of the writes that the page sends. */
function writesOf(page) {
  const writes = []
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { name, input } = JSON.parse(payload)
      if (input.intent) writes.push(input.name ?? name)
    }),
  )
  return writes
}

for (const rules of ['saga-machine', 'these-lucky-stars']) {
  test(`${rules}: a double click on any button of the fight or of triage writes at most once`, async ({
    app,
    page,
    demo,
    tracker,
  }) => {
    test.slow()
    const writes = writesOf(page)
    await demo(rules)
    await MID_FIGHT[rules](app)

    async function sweep(within, restore) {
      const buttons = within.locator('button:enabled:not(.editable, [data-repeats] *, nav *, .undo, .dialog-close)')
      const count = await buttons.count()
      let wrote = 0
      for (let i = 0; i < count; i++) {
        const box = await buttons
          .nth(i)
          .boundingBox({ timeout: 500 })
          .catch(() => null)
        if (!box || box.y > 750) continue
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
        const label = await buttons.nth(i).evaluate((button) => button.ariaLabel ?? button.textContent)
        if (/player display|blank/i.test(label)) continue
        writes.length = 0
        await page.mouse.click(x, y)
        // The second click comes once the screen has changed under the pointer.
        await app.call('checkFile')
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
        await page.mouse.down({ clickCount: 2 })
        await page.mouse.up({ clickCount: 2 })
        await app.call('checkFile')
        expect(writes.length, `${label}: ${writes}`).toBeLessThanOrEqual(1)
        wrote += writes.length
        if (writes.length) await app.call('undo')
        await restore()
      }
      expect(wrote).toBeGreaterThan(0)
    }

    const overlays = page.locator('[role=dialog], [role=menu], dialog')
    await sweep(page.locator('.campaign-window'), async () => {
      await expect(async () => {
        if (await overlays.count()) await page.keyboard.press('Escape')
        expect(await overlays.count()).toBe(0)
      }).toPass({ timeout: 10_000 })
      await page.keyboard.press('Alt+1')
    })
    await page.reload()
    await tracker.active.waitFor()
    await page.keyboard.press('Shift+E')
    const triage = page.getByRole('dialog', { name: /Triage/ })
    await triage.waitFor()
    await sweep(triage.locator('.dialog-body'), () => {})
  })
}

test('a double click makes one campaign, and leaves open the dialog that it opens', async ({ app, page }) => {
  await page.goto(app.url)
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Once')
  await page.getByRole('button', { name: 'Create' }).dblclick()
  await page.getByRole('button', { name: 'Add a character' }).dblclick({ delay: 150 })
  await expect(page.getByRole('dialog', { name: 'New character' })).toBeVisible()
  expect(await app.call('listCampaigns')).toHaveLength(1)
})

test('with the app stalled, the page says so, and Enter twice saves one note', async ({ app, page, demo }) => {
  test.skip(process.platform === 'win32', 'Windows cannot stop a process.')
  await demo()
  const before = await notesIn(app)
  await page.keyboard.press('Shift+M')
  await page.getByRole('textbox', { name: 'Note' }).fill('The ferryman lied.')
  app.process.kill('SIGSTOP')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(page.locator('.safety-banner')).toContainText('Saving…')
  await page.keyboard.press('Enter')
  app.process.kill('SIGCONT')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.locator('.safety-banner')).toBeHidden()
  expect(await notesIn(app)).toBe(before + 1)
})

test('with the app stalled, trying Next turn again ends one turn', async ({ app, page, demo, tracker }) => {
  test.skip(process.platform === 'win32', 'Windows cannot stop a process.')
  await demo()
  const acted = app.encounter.acted.length
  app.process.kill('SIGSTOP')
  await page.keyboard.press('Space')
  await expect(page.locator('.safety-banner')).toContainText('Saving…')
  await page.keyboard.press('Space')
  app.process.kill('SIGCONT')
  await expect(tracker.undo).toBeEnabled()
  await app.call('checkFile')
  expect(app.encounter.acted).toHaveLength(acted + 1)
})

for (const then of ['reconnects', 'is reloaded']) {
  test(`a note that is saved but never answered is there once when the page ${then}`, async ({ app, page, demo }) => {
    let link
    let deaf = false
    await page.routeWebSocket(/token/, (socket) => {
      link = socket
      deaf = false
      socket.connectToServer().onMessage((message) => deaf || socket.send(message))
    })
    await demo()
    const before = await notesIn(app)
    await page.keyboard.press('Shift+M')
    const note = page.getByRole('textbox', { name: 'Note' })
    await note.fill('The ferryman lied.')
    deaf = true
    await page.keyboard.press('Enter')
    await expect.poll(() => notesIn(app)).toBe(before + 1)

    await (then === 'reconnects' ? link.close() : page.reload())
    await expect(page.getByRole('dialog')).toBeHidden()
    await page.locator('[data-row][aria-current]').waitFor()
    await page.keyboard.press('Shift+M')
    await expect(note).toHaveValue('')
    expect(await notesIn(app)).toBe(before + 1)
  })
}
