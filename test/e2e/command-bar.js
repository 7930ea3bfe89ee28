import { expect } from './test.js'

/** The command bar, by keyboard. */
export class CommandBar {
  constructor(page) {
    this.page = page
    this.dialog = page.getByRole('dialog', { name: 'Command bar' })
    this.options = this.dialog.getByRole('option')
    this.picked = this.dialog.getByRole('option', { selected: true })
  }

  async type(words) {
    await this.page.keyboard.press('ControlOrMeta+k')
    await this.page.keyboard.type(words)
  }

  /** Enter comes at once, as from a fast typist, whether or not the preview has been drawn. */
  async enter(words) {
    await this.type(words)
    await this.page.keyboard.press('Enter')
    await expect(this.dialog).toBeHidden()
  }
}
