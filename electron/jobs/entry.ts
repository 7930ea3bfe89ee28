/** The bundle of worker.ts. When the source is run without a build, scripts/main-bundle.js supplies this module. */
export const WORKER = new URL(/* @vite-ignore */ 'worker.js', import.meta.url)
