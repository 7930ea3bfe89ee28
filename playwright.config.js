import { launchOptions } from './scripts/browser.js'

export default {
  testDir: 'test/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'line',
  use: {
    viewport: { width: 1366, height: 768 },
    colorScheme: 'dark',
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
}
