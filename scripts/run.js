// Usage: node scripts/run.js SCRIPT [ARGUMENT...]. Runs the script on a Node that can load SQLite.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { onModernNode } from '../bin/modern-node.js'

await onModernNode(() => {
  process.argv.splice(1, 2, path.resolve(process.argv[2]))
  return import(pathToFileURL(process.argv[1]).href)
})
