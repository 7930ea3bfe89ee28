import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'

const at = (folder) => fileURLToPath(new URL(folder, import.meta.url))

export const alias = { '@shared': at('shared'), '@renderer': at('renderer') }

/** The pages. scripts/build.js builds the main process beside them. */
const pages = {
  root: at('renderer'),
  base: './',
  plugins: [vue({ features: { optionsAPI: false } })],
  resolve: { alias },
  worker: { format: 'es' },
  build: {
    outDir: at('dist/renderer'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: [at('renderer/index.html'), at('renderer/players.html')] },
  },
}
export default pages

/** The phones' listener serves every file of this build, so it is made apart from the GM's page. */
export const phone = {
  ...pages,
  build: {
    ...pages.build,
    outDir: at('dist/phone'),
    assetsDir: '',
    target: ['safari16', 'chrome108', 'firefox115'],
    rolldownOptions: { input: at('renderer/phone.html') },
  },
}
