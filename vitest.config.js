import { jobThreads } from './scripts/main-bundle.js'
import { alias } from './vite.config.js'

export default {
  plugins: [jobThreads],
  resolve: { alias },
  test: { include: ['test/{unit,cases}/**/*.test.js'], isolate: false, testTimeout: 60_000, hookTimeout: 60_000 },
}
