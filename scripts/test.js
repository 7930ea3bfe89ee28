// Builds, runs the unit, case and browser tests, and ends with one count for them all.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { installBrowserIfMissing } from './browser.js'

const reports = fs.mkdtempSync(path.join(os.tmpdir(), 'tourniquet-reports-'))
const unitReport = path.join(reports, 'unit.json')
const browserReport = path.join(reports, 'browser.json')
const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: browserReport }
const run = (...args) => spawnSync(process.execPath, args, { stdio: 'inherit', env }).status === 0

if (!run('scripts/build.js')) process.exit(1)
installBrowserIfMissing()
const unitRan = run(
  'node_modules/vitest/vitest.mjs',
  'run',
  '--reporter=dot',
  '--reporter=json',
  `--outputFile=${unitReport}`,
)
const browserRan = run('node_modules/@playwright/test/cli.js', 'test', '--reporter=dot,json')

const unit = JSON.parse(fs.readFileSync(unitReport, 'utf8'))
const { stats } = JSON.parse(fs.readFileSync(browserReport, 'utf8'))
fs.rmSync(reports, { recursive: true })

// A suite that could not load has no failed test to count.
const failed = Math.max(unit.numFailedTests + stats.unexpected, unitRan && browserRan ? 0 : 1)
const skipped = unit.numPendingTests + stats.skipped
console.log(`${unit.numPassedTests + stats.expected} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`)
process.exitCode = failed ? 1 : 0
