import { expect } from '@playwright/test'
import { CommandBar } from '../../test/e2e/command-bar.js'
import { downloadOn } from '../../test/e2e/download.js'
import { FixedApp } from '../../test/e2e/fixed-app.js'
import { MID_FIGHT } from '../../test/e2e/mid-fight.js'
import { Tracker } from '../../test/e2e/tracker.js'
import { showPdfPage } from './pdf-page.js'

const STILL_FOR_MS = 300

async function boxRound(parts, margin) {
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()))
  const x = Math.min(...boxes.map((box) => box.x)) - margin
  const y = Math.min(...boxes.map((box) => box.y)) - margin
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y
  return { x, y, width, height }
}

/** An app and a page for one scene, so that no scene's dice depend on another's. */
export class Stage {
  static async open(browser) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      colorScheme: 'dark',
      reducedMotion: 'reduce',
    })
    await context.addInitScript(() => localStorage.setItem('hints taken', '99'))
    return new Stage(await new FixedApp().start(), await context.newPage())
  }

  constructor(app, page) {
    Object.assign(this, { app, page, tracker: new Tracker(page), bar: new CommandBar(page) })
    this.dialog = page.getByRole('dialog')
  }

  async close() {
    await this.page.context().close()
    await this.app.stop()
  }

  /** Shows a demo's fight, after `setUp` has played it on. */
  async openDemo(rules, setUp = MID_FIGHT[rules]) {
    await this.app.call('openDemo', { rules })
    await setUp(this.app)
    await this.page.goto(this.app.url)
    await this.tracker.active.waitFor()
  }

  press(key) {
    return this.page.keyboard.press(key)
  }

  async closeDialog() {
    await this.press('Escape')
    await expect(this.dialog).toBeHidden()
  }

  /** Takes the whole of a page, or the box round some parts of it, once two pictures in a row are the same. */
  async take(name, { page = this.page, parts, margin = 0 } = {}) {
    const path = `docs/images/${name}.png`
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 })
    const picture = async () => page.screenshot({ path, clip: parts && (await boxRound(parts, margin)) })
    let [before, now] = [Buffer.of(), await picture()]
    while (!now.equals(before)) {
      await page.waitForTimeout(STILL_FOR_MS)
      ;[before, now] = [now, await picture()]
    }
    console.log(path)
  }

  /** Takes the dialog that is open, and closes it. */
  async takeDialog(name) {
    await this.take(name, { parts: [this.dialog] })
    await this.closeDialog()
  }

  /** Prints with a line of the command bar, and takes one page of the PDF. */
  async takePrinted(name, line, number = 1) {
    await this.bar.enter(line)
    const { bytes } = await downloadOn(this.page, () =>
      this.dialog.getByRole('button', { name: 'Save as PDF' }).click(),
    )
    await expect(this.dialog).toBeHidden()
    const page = await this.page.context().newPage()
    await showPdfPage(page, bytes, number)
    await this.take(name, { page })
    await page.close()
  }

  /** Takes a token as it is held over a row, and puts it down. */
  async takeMidDrag(name, token, target, parts) {
    await this.tracker.carry(token, this.tracker.row(target))
    await this.tracker.preview(target).waitFor()
    await this.take(name, { parts })
    await this.press('Escape')
    await this.page.mouse.up()
    await this.page.mouse.move(0, 0)
  }
}
