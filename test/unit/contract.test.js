// What every game must keep to, tried on seeded runs of whatever a GM might do.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findCommand } from '@shared/api/all-commands'
import { runCommand } from '@shared/engine/command'
import { sourceOf } from '@shared/api/page-records'
import { journalLines } from '@shared/engine/journal'
import { runPreview } from '@shared/engine/preview'
import { IDS_PER_COMMAND, commandIdOf } from '@shared/engine/records'
import { GAMES } from '@shared/rules/games'
import { demoCampaign } from '../fixtures/campaigns'
import { answersTo, ANYTHING, commandFor, IN_A_FIGHT, moves, play } from '../fixtures/random-play'

const linesSince = (gm, revision) =>
  gm
    .rows()
    .journal.map((row) => JSON.parse(row))
    .filter(({ id }) => commandIdOf(id) > revision)

describe.each(GAMES.map((rules) => [rules.name, rules]))('%s', (_name, rules) => {
  const always = (drawn, check, numRuns = 15) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), drawn, async (seed, drawnMoves) =>
        check(await demoCampaign(rules.id, seed), drawnMoves, seed),
      ),
      { seed: 7, numRuns, endOnFailure: true },
    )

  test('undoing everything restores the rows exactly at each step, and redo puts them back', () =>
    always(moves(ANYTHING), async (gm, drawn) => {
      const states = [gm.rows()]
      for (const move of drawn) {
        if (await play(gm, commandFor(gm, move))) states.push(gm.rows())
        else expect(gm.rows()).toEqual(states.at(-1))
      }
      for (const state of states.slice(0, -1).reverse()) {
        await gm.call('undo')
        expect(gm.rows()).toEqual(state)
      }
      while (gm.records.redo) await gm.call('redo')
      expect(gm.rows()).toEqual(states.at(-1))
    }))

  test('what a page has been sent bit by bit is what a new page is sent whole', () =>
    always(moves(ANYTHING), async (gm, drawn) => {
      for (const move of drawn) if ((await play(gm, commandFor(gm, move))) && move[3] % 4 === 0) await gm.call('undo')
      const { records } = gm
      gm.restart()
      expect(records).toEqual(gm.records)
    }))

  test('the preview equals the result, up to its first die, card or decision', () =>
    always(moves(['hit', 'hit', 'attack', 'condition', 'next']), async (gm, drawn) => {
      const bare = ({ type, text, detail }) => ({ type, text, detail })
      // A preview has no command id, so the ids of what it makes differ in that alone.
      const withoutIds = (record) =>
        JSON.stringify(record, (_key, value) => (value >= IDS_PER_COMMAND ? value % IDS_PER_COMMAND : value))
      for (const move of drawn) {
        const [name, input] = commandFor(gm, move)
        if (input.who?.length > 1) continue
        const { world, asks, refusal } = runPreview(rules, sourceOf(gm.records), (ahead) =>
          runCommand(ahead, findCommand(rules, name), input),
        )
        const previewed = journalLines(world).map(bare)
        const { revision } = gm.records

        const done = await play(gm, [name, input])
        if (refusal) expect(done).toBe(false)
        if (!done) continue
        expect(linesSince(gm, revision).slice(0, previewed.length).map(bare)).toEqual(previewed)
        if (!asks.length)
          for (const [id, record] of world.characters.changed)
            expect(withoutIds(gm.character(id))).toBe(withoutIds(record))
      }
    }))

  test('everyone who is in the fight has one turn a round', () =>
    always(
      moves(
        IN_A_FIGHT.filter((name) => name !== 'section'),
        80,
      ),
      async (gm, drawn) => {
        const able = (id) => rules.turns.getsTurns(gm.character(id)) && !gm.records.encounter.withdrawn[id]
        let ended = []
        let throughout = gm.records.encounter.order
        for (const move of drawn) {
          const { turn, round } = gm.records.encounter
          if ((await play(gm, commandFor(gm, move))) && move[0] === 'next') ended.push(turn)
          const { order } = gm.records.encounter
          throughout = throughout.filter((id) => order.includes(id) && able(id))
          expect(new Set(ended).size).toBe(ended.length)
          expect(gm.records.encounter.turn === null).toBe(!order.some(able))
          if (gm.records.encounter.round === round) continue
          expect(ended).toEqual(expect.arrayContaining(throughout))
          ended = []
          throughout = order.filter(able)
        }
      },
    ))

  test('a restart at any question resumes there, on the same dice, with nothing changed meanwhile', async () => {
    let asked = 0
    await always(
      moves(['hit', 'attack', 'attack', 'next', 'next'], 15),
      async (gm, drawn, seed) => {
        const steady = await demoCampaign(rules.id, seed)
        const kinds = Object.fromEntries(Object.keys(rules.rolls).map((purpose) => [purpose, true]))
        for (const each of [gm, steady]) await each.send('changeSettings', { dice: { mode: 'players', kinds } })

        for (const move of drawn) {
          const command = commandFor(gm, move)
          const rows = gm.rows()
          if (!(await play(steady, command))) continue
          await gm.send(...command)
          for (let { question } = gm.records; question; { question } = gm.records) {
            asked++
            gm.restart()
            expect([gm.records.question, gm.rows()]).toEqual([question, rows])
            await gm.answer(answersTo(question))
          }
          expect(gm.rows().characters).toEqual(steady.rows().characters)
        }
      },
      6,
    )
    expect(asked).toBeGreaterThan(10)
  })

  test('amending a command to be just as it was plays everything after it to the same end', () =>
    always(moves(IN_A_FIGHT, 20), async (gm, drawn) => {
      const commandId = gm.records.revision + 1
      await play(gm, ['nextTurn', {}])
      for (const move of drawn) await play(gm, commandFor(gm, move))
      const rows = gm.rows()
      await gm.call('amend', { commandId })
      expect([gm.records.question, gm.rows()]).toEqual([null, rows])
    }))
})
