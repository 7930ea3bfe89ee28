import assert from 'node:assert/strict'
import { LoadedDice } from '../../fixtures/loaded-dice'

/** Only the dice and cards that a step lists, under the cases' names for the purposes. */
export class Script extends LoadedDice {
  problems = []

  constructor({ purposes = {}, unlisted = {} }) {
    super()
    Object.assign(this, { purposes, unlisted })
  }

  die({ purpose, sides }) {
    const name = this.purposes[purpose] ?? purpose
    const face = this.rolls[name] ? this.rolls[name].shift() : this.unlisted[name]
    if (face === undefined) this.problems.push(`needed a “${name}” die that is not listed`)
    else if (!Number.isInteger(face) || face < 1 || face > sides) this.problems.push(`a d${sides} cannot show ${face}`)
    else return face
    return 1
  }

  card(request) {
    const [card] = this.cards
    if (card === undefined) this.problems.push('needed a card that is not listed')
    else if (!request.from.some((other) => other.startsWith(card)))
      this.problems.push(`${card} is not in the draw pile`)
    return super.card(request)
  }

  check() {
    const unused = Object.entries({ ...this.rolls, cards: this.cards }).filter(([, left]) => left.length)
    const problems = [
      ...this.problems.splice(0),
      ...unused.map(([name, left]) => `left “${name}” ${left.join(', ')} unused`),
    ]
    if (problems.length) assert.fail(problems.join('; '))
  }
}
