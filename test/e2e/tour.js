import { CommandBar } from './command-bar.js'
import { MID_FIGHT } from './mid-fight.js'
import { expect, test as base } from './test.js'
import { Tracker } from './tracker.js'

const DIALOG = '[role=dialog], dialog'
const MENU = '[role=menu], .floating[role=dialog]'
/** Only a popover says whether it is expanded; a modal dialog's button does not. */
const OPENER = ':is([aria-haspopup=menu], [aria-haspopup][aria-expanded]):enabled:visible'

/** Runs in the page, where lists, previews and forecasts arrive a moment after what holds them. */
const untilStill = () =>
  new Promise((resolve) => {
    let waiting
    const watcher = new MutationObserver(waitAgain)
    function waitAgain() {
      clearTimeout(waiting)
      waiting = setTimeout(() => resolve(watcher.disconnect()), 60)
    }
    watcher.observe(document.body, { subtree: true, childList: true })
    waitAgain()
  })

/**
 * Opens a demo's screens, dialogs and menus one by one. At each it calls `visit({ name, page, part })`, where `part`
 * is the selector of what has opened, if that is not the whole page.
 */
class Tour {
  #menusSeen = new Set()

  constructor(app, page) {
    Object.assign(this, { app, page, tracker: new Tracker(page), bar: new CommandBar(page) })
  }

  /** `meddle` may change the campaign before the page opens. */
  async begin(rules, visit, meddle) {
    this.visit = visit
    await this.app.call('openDemo', { rules })
    await MID_FIGHT[rules](this.app)
    await this.app.send('addNote', { text: 'The tide turns at four.' })
    await this.app.send('prepareEncounter', { name: 'Second wave', groups: [{ id: 1, name: 'Eel', count: 3 }] })
    this.ids = Object.fromEntries(this.app.everyone().map(({ name, id }) => [name, id]))
    await meddle?.()
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    await this.page.goto(this.app.url)
    await this.tracker.active.waitFor()
  }

  /** By the character’s name in the demo, even after a rename. */
  row(name) {
    return this.page.locator(`[data-row="${this.ids[name]}"]`)
  }

  select(name, button = 'left') {
    return this.row(name)
      .locator('.who .serif')
      .click({ button, position: { x: 4, y: 8 } })
  }

  press(key) {
    return this.page.keyboard.press(key)
  }

  click(name) {
    return this.page.getByRole('button', { name }).first().click()
  }

  /** Visits what is showing, and then each kind of menu in it that has not been seen yet. */
  async stop(name, part) {
    await this.page.evaluate(untilStill)
    await this.visit({ name, page: this.page, part })
    const buttons = this.page.locator(part ?? '#app').locator(OPENER)
    const kinds = await buttons.evaluateAll((all) =>
      all.map(
        (button) => `${button.parentElement.className} ${button.className} ${button.ariaLabel?.split(' ')[0] ?? ''}`,
      ),
    )
    for (const [i, kind] of kinds.entries()) {
      if (this.#menusSeen.has(kind)) continue
      this.#menusSeen.add(kind)
      await this.menu(`${name}: ${kind}`, () => buttons.nth(i).click())
    }
  }

  async menu(name, open) {
    await open()
    await this.page.locator(MENU).waitFor()
    await this.visit({ name, page: this.page, part: MENU })
    await this.press('Escape')
    await this.page.locator(MENU).waitFor({ state: 'detached' })
  }

  /** `open` is a key, or else does whatever opens it. `further` is done before it is closed. */
  async dialog(name, open, further) {
    const dialog = this.page.locator(DIALOG)
    await (typeof open === 'string' ? this.press(open) : open())
    await expect(dialog.locator(':scope:focus-within'), name).toBeVisible()
    await this.stop(name, DIALOG)
    await further?.()
    await this.press('Escape')
    await expect(dialog, name).toHaveCount(0)
    await expect(this.page.locator('body :focus'), `the focus after ${name}`).toHaveCount(1)
  }

  /** A dialog that the command bar opens. */
  command(label, further) {
    return this.dialog(label, () => this.bar.enter(label), further)
  }

  /** A dialog that a command raises. */
  question(name, command, input, overrides) {
    return this.dialog(name, () => this.app.send(command, input, overrides))
  }

  async screen(name, shows) {
    await this.page.getByRole('navigation', { name: 'Screens' }).getByText(name).click()
    await this.page.locator(shows).first().waitFor()
    await this.stop(name)
  }
}

export const test = base.extend({ tour: ({ app, page }, use) => use(new Tour(app, page)) })
