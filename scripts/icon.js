// Draws build/icon.png, from which electron-builder makes each system's icon, out of the app's own.
import fs from 'node:fs'
import { chromium } from '@playwright/test'
import { launchOptions } from './browser.js'

const browser = await chromium.launch(launchOptions())
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } })
// The margin is the one that macOS gives its own icons.
await page.setContent(`<body style="margin: 100px">${fs.readFileSync('renderer/ui/icon.svg', 'utf8')}</body>`)
await page.screenshot({ path: 'build/icon.png', omitBackground: true })
await browser.close()
