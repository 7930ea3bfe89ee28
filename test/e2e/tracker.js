/** The Encounter screen, as a GM sees it. */
export class Tracker {
  constructor(page) {
    this.page = page
    this.active = page.locator('[data-row][aria-current]')
    this.inspector = page.getByRole('complementary', { name: 'Inspector' })
    this.tray = page.getByRole('region', { name: 'Damage tray' })
    this.token = page.getByRole('button', { name: 'Damage token' })
    this.latest = page.getByRole('region', { name: 'Latest result' })
    this.undo = page.getByRole('button', { name: /^Undo/ })
    this.notice = page.locator('.notice-bar')
  }

  row(name) {
    return this.page.getByRole('row', { name, exact: true })
  }

  /** One copy in a folded group. */
  cell(name) {
    return this.page.getByRole('gridcell', { name, exact: true })
  }

  /** Unfolds a group, or folds it again. */
  toggle(group) {
    return this.row(group).getByRole('button', { name: group, exact: true }).click()
  }

  total(name) {
    return this.row(name).locator('.total')
  }

  preview(name) {
    return this.row(name).locator('.drop-words')
  }

  names() {
    return this.page.locator('[data-row] .who .serif')
  }

  select(name, modifiers = []) {
    return this.row(name).click({ modifiers, position: { x: 16, y: 16 } })
  }

  /** Presses on one thing and moves over another, without letting go. */
  async carry(from, to) {
    await from.hover()
    await this.page.mouse.down()
    const { x, y, width, height } = await to.boundingBox()
    await this.page.mouse.move(x + width * 0.6, y + height / 2, { steps: 4 })
  }

  async drag(from, to) {
    await this.carry(from, to)
    await this.page.mouse.up()
  }
}
