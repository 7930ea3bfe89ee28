import { App } from './app.js'

/** The app, rolling the same dice and drawing the same cards on every run. */
export class FixedApp extends App {
  start(...args) {
    const { NODE_OPTIONS = '' } = process.env
    process.env.NODE_OPTIONS = `${NODE_OPTIONS} --import ${new URL('fixed-dice.js', import.meta.url)}`
    const started = super.start(...args)
    process.env.NODE_OPTIONS = NODE_OPTIONS
    return started
  }
}
