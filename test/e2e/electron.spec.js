import fs from 'node:fs'
import path from 'node:path'
import { _electron as electron, expect, test } from '@playwright/test'
import { expectDemoAsPlayed, expectSheets, playTheDemo, printSheets } from '../desktop/evening.js'
import { CHECKOUT } from '../desktop/installed-copy.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'

// Electron's installer leaves this note. Asking the package itself for the binary would start a download.
const NOTE = path.join(CHECKOUT, 'node_modules/electron/path.txt')
const hasScreen = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY

test('the real Electron app runs the demo, prints it, and has it still after a restart', async () => {
  test.skip(!(fs.existsSync(NOTE) && hasScreen) && !process.env.REQUIRE_ELECTRON, 'There is no Electron, or no screen.')
  const folder = scratchFolder()
  const errors = []
  let app

  async function launch() {
    app = await electron.launch({
      executablePath: path.join(path.dirname(NOTE), 'dist', fs.readFileSync(NOTE, 'utf8')),
      args: [CHECKOUT],
      env: { ...process.env, TOURNIQUET_DATA_DIR: folder },
    })
    const page = await app.firstWindow()
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    page.on('pageerror', (error) => errors.push(error.message))
    return page
  }

  try {
    const page = await launch()
    await playTheDemo(page)
    expect(await page.evaluate(() => typeof require + typeof process)).toBe('undefinedundefined')

    const pdf = path.join(folder, 'Sheets.pdf')
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, pdf)
    await printSheets(page)
    await expect.poll(() => fs.existsSync(pdf)).toBe(true)
    await expectSheets(fs.readFileSync(pdf))
    await app.close()

    await expectDemoAsPlayed(await launch())
    expect(errors).toEqual([])
    expect(fs.readdirSync(path.join(folder, 'backups'))).toHaveLength(1)
  } finally {
    await app?.close()
    removeFolder(folder)
  }
})
