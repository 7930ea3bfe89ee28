import { expect } from '@playwright/test'

/** The Downtime screen, as a GM sees it. */
export class Timeline {
  constructor(page) {
    this.page = page
    this.clock = page.locator('.clock-button')
    this.report = page.getByRole('dialog', { name: /pass(es)?$/ })
  }

  async open() {
    await this.page.getByRole('navigation').getByText('Downtime').click()
    await expect(this.row('Everyone')).toBeVisible()
  }

  row(name) {
    return this.page.getByRole('region', { name, exact: true })
  }

  tool(name) {
    return this.page.locator('.block-palette').getByRole('button', { name })
  }

  block(row, words) {
    return this.row(row).getByRole('button', { name: words })
  }

  /** Presses on something and moves to a day of someone's row, without letting go. */
  async carry(from, row, day) {
    await from.hover()
    await this.page.mouse.down()
    const column = await this.page
      .locator('.day-header b')
      .nth(day - 1)
      .boundingBox()
    const { y } = await this.row(row).boundingBox()
    await this.page.mouse.move(column.x + column.width / 2, y + 12, { steps: 4 })
  }

  async drop(from, row, day) {
    await this.carry(from, row, day)
    await this.page.mouse.up()
    await expect(this.page.locator('.carrying-block')).toHaveCount(0)
  }
}
