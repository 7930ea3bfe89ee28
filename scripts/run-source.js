// Usage: run-source.js SCRIPT [ARGUMENT...]. Runs a script that imports the TypeScript source, with no build.
import path from 'node:path'
import { createServer } from 'vite'
import { alias } from '../vite.config.js'
import { jobThreads } from './main-bundle.js'

const [script] = process.argv.splice(2, 1)
const vite = await createServer({
  configFile: false,
  logLevel: 'error',
  plugins: [jobThreads],
  resolve: { alias },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
})
await vite.environments.ssr.runner.import(path.resolve(script))
await vite.close()
