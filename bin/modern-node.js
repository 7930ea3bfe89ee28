import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import path from 'node:path'

function bundledNode() {
  try {
    const manifest = createRequire(import.meta.url).resolve(`node-${process.platform}-${process.arch}/package.json`)
    return path.join(path.dirname(manifest), 'bin', 'node')
  } catch {
    console.error(`Tourniquet needs Node 22.14 or newer, and this is ${process.versions.node}.`)
    process.exit(1)
  }
}

/**
 * Calls `start` on a Node that has N-API 10, since SQLite's binding crashes on anything older.
 * On an older Node it starts this same script again under the optional bundled one.
 */
export function onModernNode(start) {
  if (Number(process.versions.napi) >= 10) return start()
  const node = bundledNode()
  const env = { ...process.env, PATH: `${path.dirname(node)}${path.delimiter}${process.env.PATH}` }
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (code, signal) => {
    if (!signal) process.exit(code)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}
