import assert from 'node:assert/strict'
import { commandIdOf } from '@shared/engine/records'
import { Gm, Refused } from '../../fixtures/gm'
import { steps as commonSteps } from './common-steps'
import { checkKeys, compareFields } from './compare'
import { Script } from './script'

// A game's folder says how its casts, steps and seen fields map onto its commands and records.
const files = Object.entries(import.meta.glob('./*/*.js', { eager: true }))

function gameFor(rules) {
  const parts = files.filter(([file]) => file.startsWith(`./${rules}/`)).map(([, part]) => part)
  if (!parts.length) assert.fail(`unknown rules “${rules}”`)
  return Object.assign({}, ...parts, { steps: Object.assign({}, commonSteps, ...parts.map((part) => part.steps)) })
}

/** One case, played through the real handlers on a real campaign file. */
class Story {
  ids = {}
  step = {}

  constructor(rules) {
    this.game = gameFor(rules)
    this.script = new Script(this.game)
    this.gm = new Gm(this.script)
  }

  get records() {
    return this.gm.records
  }

  id = (name) => this.ids[name] ?? assert.fail(`“${name}” is not in the cast`)

  character = (name) => this.gm.character(this.id(name))

  /** Sends a command and answers its questions from the step. A refusal must leave every row as it was. */
  async send(name, input = {}, overrides = {}) {
    const before = this.gm.rows()
    try {
      await this.gm.send(name, input, overrides)
      while (this.records.question) {
        // A story rests only in its `days` steps, so a night that a treatment runs through has no rest.
        const answer = (ask) =>
          (ask.type === 'night' ? 'none' : this.game.answer(this, ask, this.step)) ??
          assert.fail(`the step does not answer “${ask.type ?? ask.purpose}”`)
        await this.gm.answer(Object.fromEntries(this.records.question.asks.map((ask) => [ask.key, answer(ask)])))
      }
    } catch (problem) {
      if (problem instanceof Refused) assert.deepEqual(this.gm.rows(), before, 'a refusal changed the campaign')
      throw problem
    }
  }

  async begin(rules, { settings, cast }) {
    await this.gm.call('newCampaign', { name: 'Case', rules })
    if (settings) {
      checkKeys(settings, Object.keys(this.records.campaign.settings), 'settings')
      await this.gm.send('changeSettings', { settings })
    }
    for (const [name, member] of Object.entries(cast))
      this.ids[name] = await this.gm.add(name, this.game.draftOf(member))
    this.firstMinute = this.records.campaign.minute
  }

  async play(step) {
    const { do: name, rolls, cards, see = {}, refused = false, ...rest } = step
    const kind = this.game.steps[name] ?? assert.fail(`unknown step “${name}”`)
    checkKeys(rest, [...kind.keys, ...(this.game.answerKeys ?? [])], `“${name}”`)
    this.step = step
    this.script.load(rolls, cards)
    const since = this.records.revision

    let refusal = null
    try {
      await kind.play(this, rest)
    } catch (problem) {
      if (!(problem instanceof Refused)) throw problem
      refusal = problem.message
    }
    if (refused !== (refusal !== null)) assert.fail(refused ? 'wanted a refusal, found none' : `refused: ${refusal}`)
    this.script.check()
    this.see(
      see,
      this.records.feed.filter(({ id }) => commandIdOf(id) > since),
    )
  }

  see(wanted, lines) {
    const { encounter, campaign } = this.records
    const table = { turn: this.gm.turn, round: encounter?.round ?? null, minutes: campaign.minute - this.firstMinute }
    for (const [key, value] of Object.entries(wanted)) {
      if (key === 'result')
        compareFields('result', value, this.game.resultOf(lines) ?? assert.fail('the step made no test'))
      else if (/^\p{Lu}/u.test(key)) compareFields(key, value, this.game.seenOf(this.character(key), this.records))
      else compareFields('see', { [key]: value }, table)
    }
  }
}

/** Throws at the first thing that is not as the case says, naming the step. */
export async function playCase(rules, spec) {
  checkKeys(spec, ['name', 'settings', 'cast', 'steps'], 'the case')
  const story = new Story(rules)
  let place = 'the cast'
  try {
    await story.begin(rules, spec)
    for (const [i, step] of spec.steps.entries()) {
      place = `step ${i + 1} (${step.do})`
      await story.play(step)
    }
  } catch (problem) {
    throw new Error(`${place}: ${problem.message}`, { cause: problem })
  } finally {
    story.gm.leave()
  }
}
