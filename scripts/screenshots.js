// Usage: screenshots.js [SCENE...]. Plays the demos with fixed dice, and takes the pictures in docs/images.
import { chromium } from '@playwright/test'
import { launchOptions } from './browser.js'
import { SCENES } from './screenshots/scenes.js'
import { Stage } from './screenshots/stage.js'

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES)
const unknown = names.find((name) => !Object.hasOwn(SCENES, name))
if (unknown) throw new Error(`There is no scene called ${unknown}. There are: ${Object.keys(SCENES).join(', ')}.`)

const options = launchOptions()
// Redrawing only a part of the page shades its edges a little differently from run to run.
const browser = await chromium.launch({ ...options, args: [...options.args, '--disable-partial-raster'] })
try {
  for (const name of names) {
    const stage = await Stage.open(browser)
    try {
      await SCENES[name](stage)
    } finally {
      await stage.close()
    }
  }
} finally {
  await browser.close()
}
