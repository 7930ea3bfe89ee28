import { App } from './app.js'

/** The app, rolling the same dice and drawing the same cards on every run. */
export class FixedApp extends App {
  nodeFlags = ['--import', String(new URL('fixed-dice.js', import.meta.url))]
}
