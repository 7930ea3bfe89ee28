/** The Roster screen and its dialogs, as a GM sees them. */
export class Roster {
  constructor(page) {
    this.page = page
    this.dialog = page.getByRole('dialog')
    this.finder = page.getByRole('combobox', { name: 'Who comes' })
    this.search = page.getByRole('searchbox', { name: 'Search the roster' })
    this.sheet = page.getByRole('region', { name: 'Sheet' })
    this.rows = page.getByRole('grid', { name: 'Characters' }).getByRole('row')
  }

  async open(tab) {
    await this.page.keyboard.press('Alt+2')
    await this.tab(tab)
  }

  async openFights(tab) {
    await this.page.keyboard.press('Alt+6')
    await this.page.getByRole('group', { name: 'Fights' }).getByRole('button', { name: tab }).click()
  }

  tab(name) {
    return this.page.locator('.roster-bar').getByRole('button', { name }).click()
  }

  /** Types each in turn, with this key between them. */
  async typeOn(key, ...fields) {
    for (const typed of fields) {
      await this.page.keyboard.type(String(typed))
      await this.page.keyboard.press(key)
    }
  }
}

export const field = (within, name) => within.getByRole('textbox', { name, exact: true })
