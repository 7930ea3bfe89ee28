import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { normalizePath } from 'vite'
import { pageChunks, preloadChunks } from './scripts/page-chunks.js'

const at = (folder) => fileURLToPath(new URL(folder, import.meta.url))

export const alias = { '@shared': at('shared'), '@renderer': at('renderer') }

const page = (html, build, plugins = []) => ({
  root: at('renderer'),
  base: './',
  plugins: [vue({ features: { optionsAPI: false } }), ...plugins],
  resolve: { alias },
  worker: { format: 'es' },
  build: {
    outDir: at('dist/renderer'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    ...build,
    rolldownOptions: { input: at(`renderer/${html}`), ...build.rolldownOptions },
  },
})

/** The GM's page. scripts/build.js builds the other two, and the main process, beside it. */
export default page(
  'index.html',
  {
    cssCodeSplit: false,
    rolldownOptions: {
      output: { codeSplitting: pageChunks(normalizePath(at('renderer/game-loader.ts'))) },
    },
  },
  [preloadChunks],
)

export const players = page('players.html', { emptyOutDir: false })

/** The phones' listener serves every file of this build, so it has a folder of its own. */
export const phone = page('phone.html', {
  outDir: at('dist/phone'),
  assetsDir: '',
  target: ['safari16', 'chrome108', 'firefox115'],
})
