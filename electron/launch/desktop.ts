import { spawn, type ChildProcessByStdio } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import readline from 'node:readline'
import type { Readable } from 'node:stream'
import { Refusal, refuse } from '@shared/engine/refusal'
import { isWindows, WINDOW_IS_OPEN } from './signal'

const require = createRequire(import.meta.url)
const APP_FOLDER = path.join(import.meta.dirname, '../..')
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** The most useful line of what a program wrote as it failed, without Chromium's `[pid:time:FATAL:file]`. */
function causeIn(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim())
  const line = lines.find((other) => other.includes(':FATAL:')) ?? lines.find((other) => !/dbus/i.test(other))
  return line
    ?.replace(/^\[.*?\]\s*/, '')
    .split(/\.\s|\.$/)[0]
    ?.trim()
    .slice(0, 200)
}

/** Waits for a child to end, and gives why it failed, or null if it did not. */
async function failureOf(child: ChildProcessByStdio<null, Readable | null, Readable>): Promise<string | null> {
  let output = ''
  child.stderr.on('data', (chunk) => (output = (output + chunk).slice(0, 10_000)))
  try {
    const [code, signal] = await once(child, 'close')
    return code === 0 ? null : (causeIn(output) ?? `it ended with ${signal ?? `code ${code}`}`)
  } catch (problem) {
    return problem instanceof Error ? problem.message : String(problem)
  }
}

/** The `electron` package fetches its binary at first use. Left to itself, it would print a stack trace on failing. */
async function findElectron(): Promise<string> {
  let folder: string
  try {
    folder = path.dirname(require.resolve('electron'))
  } catch {
    return refuse('Electron is not installed')
  }
  const note = path.join(folder, 'path.txt')
  const isDownloaded = fs.existsSync(note) && fs.existsSync(path.join(folder, 'dist', fs.readFileSync(note, 'utf8')))
  if (!isDownloaded && !process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    const slow = setTimeout(() => console.error('Downloading Electron, which is needed only once…'), 3_000)
    const installer = spawn(process.execPath, [path.join(folder, 'install.js')], {
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    const failure = await failureOf(installer)
    clearTimeout(slow)
    if (failure) refuse(`Electron could not be downloaded (${failure})`)
  }
  return require('electron')
}

async function run(electron: string, dataDir: string, campaign?: string): Promise<void> {
  // An editor built on Electron can leave this set in its terminal, and it would make ours a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env
  const env = { ...inherited, TOURNIQUET_DATA_DIR: dataDir, TOURNIQUET_LAUNCHER: '1' }
  const child = spawn(electron, [APP_FOLDER, ...(campaign ? [campaign] : [])], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    // Electron quits on a first signal and dies on a second, before its closing backup. In a process group of its own
    // it hears nothing from the terminal, and only the first signal is passed on.
    detached: !isWindows,
  })

  let opened = false
  let stopped = false
  const stop = (signal: NodeJS.Signals) => {
    if (!stopped && !isWindows) child.kill(signal)
    stopped = true
  }
  readline.createInterface(child.stdout).on('line', (line) => (opened ||= line === WINDOW_IS_OPEN))
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  const failure = await failureOf(child)
  for (const signal of STOP_SIGNALS) process.off(signal, stop)

  if (failure === null || stopped) return
  if (opened) throw new Error(`Tourniquet stopped unexpectedly (${failure}). Every finished change is saved.`)
  refuse(`Electron could not start (${failure})`)
}

/** Runs the desktop app until it is closed. If it cannot be started, this says why in one line and gives false. */
export async function runDesktopApp(dataDir: string, campaign?: string): Promise<boolean> {
  try {
    await run(await findElectron(), dataDir, campaign)
    return true
  } catch (problem) {
    if (!(problem instanceof Refusal)) throw problem
    console.error(`${problem.message}, so Tourniquet is running in your browser.`)
    return false
  }
}
