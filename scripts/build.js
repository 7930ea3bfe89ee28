import { build } from 'vite'
import pages, { phone, players } from '../vite.config.js'
import { copyFonts } from './copy-fonts.js'
import { bundleMain, ssr } from './main-bundle.js'

const quiet = { configFile: false, logLevel: 'warn' }

await build({ ...quiet, ...pages })
await build({ ...quiet, ...players })
await build({ ...quiet, ...phone })
await bundleMain('dist/main', { cli: 'electron/cli.ts', shell: 'electron/shell/main.ts' })
// A sandboxed preload must be one CommonJS file.
await build({
  ...quiet,
  ssr,
  build: {
    ssr: 'electron/shell/preload.ts',
    outDir: 'dist/main',
    emptyOutDir: false,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
  },
})
await copyFonts('dist/fonts')
