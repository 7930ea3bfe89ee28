import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import readline from 'node:readline'
import { WebSocket } from 'ws'
import { ON_LOOPBACK } from '../fixtures/phone.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'

const CLI = path.join(import.meta.dirname, '../../bin/tourniquet.js')

/** The built app, serving a browser from a data folder of its own. */
export class App {
  folder = scratchFolder()

  /** Node's own arguments. */
  nodeFlags = []

  /** A script that fails must not leave its server running. */
  #abandon = () => this.process.kill('SIGKILL')

  async start(...args) {
    this.process = spawn(
      process.execPath,
      [...this.nodeFlags, CLI, ...args, '--browser', '--no-open', '--data-dir', this.folder],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
        env: { ...process.env, ...ON_LOOPBACK },
      },
    )
    process.once('exit', this.#abandon)
    const [url] = await once(readline.createInterface(this.process.stdout), 'line')
    this.url = url
    return this
  }

  hangUp() {
    this.socket?.terminate()
    this.socket = null
  }

  /** Ends it as a crash would. */
  async kill() {
    process.off('exit', this.#abandon)
    this.hangUp()
    if (this.process.exitCode === null && this.process.kill('SIGKILL')) await once(this.process, 'exit')
  }

  async stop() {
    await this.kill()
    removeFolder(this.folder)
  }

  #asked = 0
  #waiting = new Map()

  /** A call made behind the page's back, to set a scene. */
  async call(name, input = {}) {
    if (!this.socket) {
      const { host, hash } = new URL(this.url)
      this.socket = new WebSocket(`ws://${host}/?token=${hash.slice(1)}`)
      this.socket.on('message', (data) => this.#hear(JSON.parse(data)))
      await once(this.socket, 'open')
    }
    const id = ++this.#asked
    this.socket.send(JSON.stringify({ id, name, input }))
    const reply = await new Promise((resolve) => this.#waiting.set(id, resolve))
    if (!reply.ok) throw new Error(reply.error)
    return reply.value
  }

  #characters = new Map()

  #hear(message) {
    if (message.type === 'reply') this.#waiting.get(message.id)(message.reply)
    if (message.update?.encounter !== undefined) this.encounter = message.update.encounter
    if (message.update?.whole) this.#characters.clear()
    for (const id of message.update?.charactersGone ?? []) this.#characters.delete(id)
    for (const { id, state } of message.update?.states ?? [])
      this.#characters.set(id, { ...this.#characters.get(id), state })
    for (const character of message.update?.characters ?? []) this.#characters.set(character.id, character)
  }

  /** `overrides` can fix dice and cards by key: `{ [`${id}:flip:0`]: '8♠' }`. */
  send(name, input = {}, overrides = {}) {
    return this.call('command', { name, input, overrides })
  }

  everyone() {
    return [...this.#characters.values()]
  }

  /** A member of the party or the fight, as the app last sent them. */
  named(name) {
    return this.everyone().find((character) => character.name === name)
  }
}
