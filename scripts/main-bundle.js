import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build, normalizePath } from 'vite'
import { alias } from '../vite.config.js'

const at = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url))

// Everything is bundled but these, which find their binaries and data files by their own place on disk.
export const ssr = { noExternal: true, external: ['electron', 'better-sqlite3', 'pdfkit', 'fontkit'] }

/** Bundles these entries of the main process, and that of its job threads. */
export const bundleMain = (outDir, entries, mode = 'production') =>
  build({
    configFile: false,
    logLevel: 'warn',
    mode,
    resolve: { alias },
    ssr,
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      rolldownOptions: {
        input: { ...entries, worker: at('electron/jobs/worker.ts') },
        // One flat folder, so that every chunk finds worker.js, ../renderer and ../fonts.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  })

const ENTRY = normalizePath(at('electron/jobs/entry.ts'))

/** A thread cannot load TypeScript. Where the source is run as it is, this bundles the threads' code for the first job. */
export const jobThreads = {
  name: 'job-threads',
  // The folder lasts for one run, so Vitest must not remember it.
  configureVitest: ({ defineCacheKeyGenerator }) =>
    defineCacheKeyGenerator(({ id }) => (id === ENTRY ? false : undefined)),
  async load(id) {
    if (id !== ENTRY) return
    const folder = fs.mkdtempSync(at('node_modules/.job-threads-'))
    process.once('exit', () => fs.rmSync(folder, { recursive: true }))
    await bundleMain(folder, {}, 'development')
    fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }')
    return `export const WORKER = new URL(${JSON.stringify(pathToFileURL(path.join(folder, 'worker.js')))})`
  },
}
