import { build } from 'vite'
import pages, { alias, phone } from '../vite.config.js'
import { copyFonts } from './copy-fonts.js'

const quiet = { configFile: false, logLevel: 'warn' }
// Everything is bundled but these, which find their binaries and data files by their own place on disk.
const ssr = { noExternal: true, external: ['electron', 'better-sqlite3', 'pdfkit', 'fontkit'] }

await build({ ...quiet, ...pages })
await build({ ...quiet, ...phone })
await build({
  ...quiet,
  resolve: { alias },
  ssr,
  build: {
    ssr: true,
    outDir: 'dist/main',
    rolldownOptions: {
      input: { cli: 'electron/cli.ts', shell: 'electron/shell/main.ts' },
      // One flat folder, so that every chunk finds ../renderer and ../fonts.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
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
