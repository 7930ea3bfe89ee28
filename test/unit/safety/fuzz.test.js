import { expect, test } from 'vitest'
import { allCommands } from '@shared/api/all-commands'
import { plain } from '@shared/engine/text/phrase'
import { GAMES } from '@shared/rules/games'
import { commandsSince } from '../../../electron/storage/history'
import { demoCampaign } from '../../fixtures/campaigns'
import { Fuzzer } from '../../fixtures/fuzz'
import { Refused } from '../../fixtures/gm'
import { commandFor } from '../../fixtures/random-play'
import { seededChance } from '../../fixtures/seeded-chance'

/** `npm run fuzz` makes a long run of it. */
const SEEDS = Array.from({ length: import.meta.env.MODE === 'long' ? 200 : 4 }, (_, i) => i + 1)
/** Each command has so many turns, and in each it is tried until it is taken. */
const TURNS = 2
const TRIES = 8
const GARBLED = /NaN|undefined|\[object |native code/

const exported = Object.values(
  import.meta.glob(['../../../shared/rules/*/*/*.ts', '../../../shared/downtime/night.ts'], { eager: true }),
).flatMap(Object.values)
const DECISIONS = new Map(exported.filter((kind) => kind?.fallback && kind.answer).map((kind) => [kind.type, kind]))

/** Makes a call, and gives whether it was taken. A refusal must be a sentence, and must change nothing. */
async function attempt(gm, name, input) {
  const { file } = gm.service.campaign
  const [mark, told] = [file.mark, gm.events.length]
  const context = `${name} ${JSON.stringify(input).slice(0, 1_500)}`
  try {
    await gm.call(name, { ...input, revision: gm.records.revision })
  } catch (problem) {
    if (!(problem instanceof Refused)) throw new Error(`Crashed on ${context}`, { cause: problem })
    expect(problem.message, context).toMatch(/[.?][”"]?$/)
    expect([file.mark, gm.events.length, file.db.inTransaction], context).toEqual([mark, told, false])
    return false
  }
  const lines = gm.events.at(-1).update.lines.flatMap(({ text, detail = [] }) => [plain(text), plain(detail)])
  expect([gm.records.undo, ...lines].join('\n'), context).not.toMatch(GARBLED)
  expect(gm.records.undo, context).not.toBe('')
  return true
}

async function dealWithQuestion(gm, fuzzer) {
  for (let round = 0; round < 4 && gm.records.question; round++) {
    const answers = (answer) =>
      Object.fromEntries(gm.records.question.asks.map((ask) => [ask.key, answer(ask, DECISIONS.get(ask.type))]))
    const wild = (_ask, decision) =>
      decision
        ? fuzzer.input(decision.answer)
        : fuzzer.pick([fuzzer.junk(), { total: fuzzer.below(20) }, { faces: [fuzzer.below(11)] }])
    const tame = ({ detail }, decision) => (decision ? decision.fallback(detail) : 'app')
    if (!(await attempt(gm, 'answer', { answers: answers(wild) })))
      await attempt(gm, 'answer', { answers: answers(tame) })
  }
  if (gm.records.question) await gm.call('cancel')
}

/** Changes the newest command's dice, cards and decisions to ones that may be impossible. */
async function amendLatest(gm, fuzzer, commandId) {
  const move = commandsSince(gm.service.campaign.file, commandId)[0]
  if (!move || !Object.keys(move.inputLog).length) return
  const [key, value] = fuzzer.pick(Object.entries(move.inputLog))
  await attempt(gm, 'amend', { commandId, overrides: { [key]: fuzzer.twist(value) }, label: `Change ${move.name}` })
  await dealWithQuestion(gm, fuzzer)
}

const runs = GAMES.flatMap((rules) => SEEDS.map((seed) => ({ rules, seed })))

test.each(runs)(
  'any input to a $rules.name command ends in a result or a plain refusal (seed $seed)',
  async ({ rules, seed }) => {
    const gm = await demoCampaign(rules.id, seed)
    const fuzzer = new Fuzzer(rules, seededChance(seed))
    const first = gm.rows()
    fuzzer.learn(gm.records, [])
    for (const move of [...Array(8).fill('hit'), ...Array(3).fill('condition'), seed % 2 ? 'next' : 'end']) {
      const [name, input] = commandFor(gm, [move, fuzzer.below(50), 0, fuzzer.below(1000)])
      await attempt(gm, 'command', { name, input })
      await dealWithQuestion(gm, fuzzer)
    }
    const queue = allCommands(rules).flatMap((command) => Array(TURNS).fill(command))

    const { file } = gm.service.campaign
    const taken = new Set()
    while (queue.length) {
      const [{ name, input }] = queue.splice(fuzzer.below(queue.length), 1)
      fuzzer.learn(
        gm.records,
        file.ids('SELECT id FROM prepared').map((id) => file.read('prepared', id)),
      )
      const [commandId, present, fight] = [
        gm.records.revision + 1,
        gm.records.characters.size,
        gm.records.campaign.encounter,
      ]
      for (let n = 0; n < TRIES && gm.records.revision < commandId; n++)
        await attempt(gm, 'command', { name, input: fuzzer.input(input) })
      if (gm.records.revision < commandId) continue
      taken.add(name)
      await dealWithQuestion(gm, fuzzer)
      // Left alone, chance soon clears the table, and the rest would have nobody to act on.
      const cleared = gm.records.characters.size < present || gm.records.campaign.encounter !== fight
      if (cleared && !fuzzer.oneIn(5)) await gm.call('undo')
      else if (fuzzer.oneIn(2)) await amendLatest(gm, fuzzer, commandId)
    }
    // Inputs that were all turned away at the door would prove nothing.
    expect(taken.size).toBeGreaterThan(allCommands(rules).length / 3)

    // No refusal has left a trace if the steps that were taken account for every row.
    while (gm.records.undo !== null) await gm.call('undo')
    expect(gm.rows()).toEqual(first)
  },
)
