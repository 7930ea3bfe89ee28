import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { restOutlook } from '@shared/downtime/night'
import { clockText, DAY, HOUR, planDaysText, planDayText } from '@shared/engine/clock'
import { runPreview } from '@shared/engine/preview'
import { plain } from '@shared/engine/text/phrase'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { hurt, meanLastDay, snapshotAt } from '../../fixtures/downtime'
import { ward, wardIn } from './ward'

const MEDIC = hurt('Medic', { int: 6, dex: 6, medicine: 3 })
const npc = (draft) => ({ ...draft, side: 'neutral' })
const stored = (gm, name) =>
  gm
    .rows()
    .characters.map((row) => JSON.parse(row))
    .find((one) => one.name === name)
const now = ({ records }) => clockText(records.campaign.minute, records.campaign.firstDate)
const setClock = (gm, minute) => gm.send('setClock', { minute, firstDate: null })
const worldAt = (rules, gm) => runPreview(rules, sourceOf(gm.records), () => {}).world
const offersFor = (rules, party, name) => rules.treatments(worldAt(rules, party.gm), party.id(name))

async function addPlace(gm, name, more) {
  await gm.send('savePlace', { name, ...more })
  return gm.records.plan.places.at(-1).id
}

/** An injury that counts the nights played, and a treatment that takes time. */
const GAMES = [
  {
    rules: sagaMachine,
    rest: 'rough',
    patient: (name) => hurt(name, { str: 90, end: 90 }, ['wound 60']),
    nights: ({ side, state }) => (60 - state.injuries[0].value) / (side === 'party' ? 1 : 2),
    async treat({ gm, id, named }, long) {
      gm.dice.load({ surgery: [9] })
      const { state } = hurt('', {}, [], [long ? 'Q♣' : '8♠'])
      await gm.send('editCharacter', {
        who: id('Ada'),
        change: {
          state: { effects: [...state.effects, ...named('Ada').state.effects.filter(({ timing }) => timing)] },
        },
      })
      await gm.send('surgery', { medic: id('Bo'), who: id('Ada'), effect: named('Ada').state.effects[0].id })
      gm.dice.load({})
    },
    calm: ({ gm, id, named }) =>
      gm.send('editCharacter', {
        who: id('Ada'),
        change: { state: { conditions: [], injuries: named('Ada').state.injuries.slice(0, 1) } },
      }),
  },
  {
    rules: luckyStars,
    rest: 'full',
    patient: (name) => ({
      name,
      state: { wounds: [{ ...newWound({ type: 'contusion', severity: 'minor' }), dressed: true, healDays: 60 }] },
    }),
    nights: ({ state }) => state.wounds[0].daysHealed,
    treat: ({ gm }) => gm.send('restHour'),
    calm() {},
  },
]

describe.each(GAMES)('$rules.name', ({ rules, rest, patient, nights, treat, calm }) => {
  test('however time is cut up, each night is played once for each character, each minute told once, and each interval suffered once', async () => {
    const step = fc.oneof(
      fc.constant((party) => party.gm.send('sleepTillMorning', { rest })),
      fc.integer({ min: 1, max: 2 * DAY }).map((minutes) => (party) => party.gm.send('moveClock', { minutes })),
      fc.integer({ min: 1, max: 2 }).map((days) => (party) => party.gm.send('advanceDays', { days, rest })),
      fc.boolean().map((long) => (party) => treat(party, long)),
    )
    const start = fc.oneof(fc.integer({ min: 0, max: DAY }), fc.integer({ min: 3 * HOUR, max: 4 * HOUR }))
    const span = fc.integer({ min: HOUR, max: DAY })
    const hook = vi.spyOn(rules, 'timePassed')
    const property = fc.asyncProperty(
      start,
      fc.array(step, { minLength: 3, maxLength: 6 }),
      span,
      span.map((n) => 5 * n),
      async (from, steps, every, lasts) => {
        const party = await wardIn(rules.id, [patient('Ada'), { ...patient('Bo'), away: true }, npc(patient('Vex'))])
        const { gm } = party
        const ids = ['Ada', 'Bo', 'Vex'].map((name) => stored(gm, name).id)
        const timing = { every, minutesLeft: lasts, steps: [{ kind: 'note', text: 'Ticks' }] }
        await gm.send('addEffect', { who: ids, effect: { title: 'Watch', timing } })
        await setClock(gm, from)
        hook.mockClear()
        for (const take of steps) {
          await take(party)
          if (gm.records.question) await party.answerNight(rest)
          expect(gm.records.question).toBeNull()
          await calm(party)
        }

        const to = gm.records.campaign.minute
        let passed = 0
        for (let night = 4 * HOUR; night <= to; night += DAY) if (night > from) passed++
        for (const character of ['Ada', 'Bo', 'Vex'].map((name) => stored(gm, name))) {
          expect(nights(character), character.name).toBe(passed)
          const told = hook.mock.calls.filter(([, who]) => who === character.id)
          expect(told.reduce((total, [, , minutes]) => total + minutes, 0)).toBe(to - from)
          const lines = gm.rows().journal.map((row) => JSON.parse(row))
          const ticks = lines.filter(({ type, who }) => type === 'actionNoted' && who.includes(character.id))
          expect(ticks).toHaveLength(Math.floor(Math.min(lasts, to - from) / every))
          const left = character.state.effects.find(({ title }) => title === 'Watch')?.timing.minutesLeft ?? 0
          expect(left).toBe(Math.max(0, lasts - (to - from)))
        }
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 15 })
    hook.mockRestore()
  })

  test('a night reads as few characters among 300 unhurt NPCs as among none', async () => {
    const read = []
    for (const length of [1, 300]) {
      const { gm } = await wardIn(rules.id, [patient('Ada'), npc(patient('Vex'))])
      await gm.send('addCharacters', { drafts: Array.from({ length }, (_, n) => npc({ name: `Local ${n}` })) })
      const sql = vi.spyOn(gm.service.campaign.file, 'sql')
      await gm.send('sleepTillMorning')
      read.push(sql.mock.calls.filter(([text]) => text.includes('FROM characters')).length)
    }
    expect(read[1]).toBe(read[0])
  })

  test('an NPC in danger stays as they are, and stops nothing', async () => {
    const vex = npc(patient('Vex'))
    const { gm } = await wardIn(rules.id, [{ ...vex, state: { ...vex.state, conditions: [{ kind: 'bleeding' }] } }])
    await gm.send('advanceDays', { days: 3 })
    expect([now(gm), nights(stored(gm, 'Vex'))]).toEqual(['Day 4, 08:00', 0])
  })

  test('the players are told nothing of an NPC’s recovery', async () => {
    const { gm } = await wardIn(rules.id, [patient('Ada'), npc(patient('Vex'))])
    await gm.send('advanceDays', { days: 60 })
    const lines = gm.rows().journal.map((row) => JSON.parse(row))
    expect(lines.some(({ text }) => plain(text).startsWith('Meanwhile, Vex'))).toBe(true)
    expect(lines.filter(({ seen }) => seen?.includes('Vex'))).toEqual([])
  })
})

test('an NPC who has healed is hurt again by Undo, and heals again', async () => {
  const { gm } = await ward(npc(hurt('Vex', {}, ['wound 2'])))
  await gm.send('sleepTillMorning')
  await gm.call('undo')
  await gm.send('sleepTillMorning', { rest: 'none' })
  expect(stored(gm, 'Vex').state.injuries).toEqual([])
})

test('a file that lists every NPC, as one just upgraded does, is left listing only the hurt', async () => {
  const { gm } = await ward(npc(hurt('Vex', {}, ['wound 9'])), npc(hurt('Local')))
  const { file } = gm.service.campaign
  file.db.exec('INSERT OR IGNORE INTO ailing SELECT id FROM characters')
  await gm.send('moveClock', { minutes: 1 })
  expect(file.ids('SELECT id FROM ailing')).toEqual([stored(gm, 'Vex').id])
})

test('a hired doctor who collapses for 4 hours wakes, and gives care', async () => {
  const party = await ward(hurt('Ada', {}, ['grave 4']))
  const doctor = await party.gm.add('Doc', { ...npc(MEDIC), name: 'Doc', state: { unconscious: { until: 12 * HOUR } } })
  await party.gm.send('saveMedic', { id: doctor })
  await party.plan(party.care('Ada', 'Doc'))
  expect(meanLastDay(snapshotAt(party.gm), 50)).toBeLessThan(6)
  const { days } = await party.advance(2, { care: [9] })
  expect(days[0].entries[0].words).toEqual(['no care (Doc is unconscious, and cannot treat anyone)'])
  expect([party.named('Doc').state.unconscious, party.injuries('Ada')]).toEqual([null, ['grave 2']])
})

test('a surgery in triage from 23:00 to 09:00 asks about the night, and the plan does not operate again', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, [], ['Q♣']), hurt('Bo', {}, ['wound 5']))
  await party.plan(party.surgery('Ada', 'Medic'))
  await setClock(party.gm, 23 * HOUR)
  party.gm.dice.load({ surgery: [2], hours: [10] })
  const effect = party.named('Ada').state.effects[0].id
  await party.gm.send('surgery', { medic: party.id('Medic'), who: party.id('Ada'), effect })
  await party.answerNight('safe')
  expect([now(party.gm), party.injuries('Bo'), party.injuries('Ada')]).toEqual([
    'Day 2, 09:00',
    ['wound 3'],
    ['fatigue 10'],
  ])
})

test('first aid at 03:55 asks about the night once, however many are treated', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 5']), hurt('Bo', {}, ['grave 5', 'fatigue 1']))
  await setClock(party.gm, 4 * HOUR - 5)
  await party.gm.send('treatAll')
  await party.answerNight('rough')
  expect([party.gm.records.question, now(party.gm), party.injuries('Bo').length]).toEqual([null, 'Day 1, 04:15', 1])
})

test('a planned surgery that runs through the night into danger still plays that night', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 12'], ['Q♣']), hurt('Bo', {}, ['wound 5']))
  await party.plan(party.surgery('Ada', 'Medic', { pinned: true }))
  await setClock(party.gm, 23 * HOUR)
  expect(await party.advance(3, { surgery: [2], hours: [10] })).toMatchObject({ played: 1, stop: /Ada is Dying/ })
  expect([now(party.gm), party.injuries('Bo')]).toEqual(['Day 2, 09:00', ['wound 3']])
})

test('setting the clock keeps the age of an NPC’s injury', async () => {
  const { gm } = await ward(npc(hurt('Vex', {}, ['wound 4'])))
  await setClock(gm, 9 * DAY)
  expect(stored(gm, 'Vex').state.injuries).toMatchObject([{ value: 4, minute: 9 * DAY }])
})

test.each([
  ['sleepTillMorning', {}],
  ['moveClock', { minutes: DAY }],
  ['advanceDays', { days: 1 }],
])('in %s, a named rest holds for everyone, and what the plan has is shown first', async (name, input) => {
  const party = await ward(hurt('Ada', {}, ['wound 9']), hurt('Bo', {}, ['wound 9']))
  const rest = (who, kind) => ({ kind: 'rest', who, rest: kind, day: 1, days: 2 })
  await party.plan(rest(party.id('Ada'), 'safe'), rest(null, 'rough'))
  expect(restOutlook(worldAt(sagaMachine, party.gm), DAY).planned).toBe('Ada: safe rest. Bo: rough rest.')
  await party.gm.send(name, { ...input, rest: 'none' })
  expect([party.injuries('Ada'), party.injuries('Bo')]).toEqual([['wound 9'], ['wound 9']])
  await party.gm.send(name, { ...input, rest: 'planned' })
  expect([party.injuries('Ada'), party.injuries('Bo')]).toEqual([['wound 7'], ['wound 8']])
})

test('danger in a paused fight leaves the other half of the party its first aid', async () => {
  const party = await ward(
    MEDIC,
    { name: 'Ada', state: { conditions: [{ kind: 'bleeding' }] } },
    hurt('Bo', {}, ['wound 5']),
  )
  await party.gm.send('startEncounter', { who: [party.id('Ada')] })
  await party.gm.send('pauseEncounter')
  expect(offersFor(sagaMachine, party, 'Bo')).toMatchObject([{ action: 'First aid', blocked: null }])
  await party.gm.send('treatAll')
  expect(now(party.gm)).toBe('Day 1, 08:10')
})

test.each([
  [sagaMachine, 'rough', { injuries: [{ kind: 'wound', value: 4 }] }, {}],
  [luckyStars, 'hour', { wounds: [newWound({ type: 'contusion', severity: 'minor' })] }, { kit: 8 }],
])('triage offers those who are where the patient is (%#)', async (rules, rest, state, kit) => {
  const party = await wardIn(rules.id, [
    { name: 'Ada', state: { ...state, ...kit } },
    { name: 'Bo', state: kit },
  ])
  const { gm } = party
  const camp = await addPlace(gm, 'Camp', { rest })
  await gm.send('saveFacility', { name: 'Doc', place: camp })
  await party.plan({ kind: 'place', who: party.id('Ada'), place: camp, day: 1 })
  const [{ options }] = offersFor(rules, party, 'Ada')
  expect(options.map(({ medic }) => gm.character(medic).name)).toEqual(['Doc', 'Ada'])
  expect(restOutlook(worldAt(rules, gm), DAY).limits).toEqual([expect.stringMatching(/^Ada can have .* at Camp\.$/)])

  const before = party.named('Doc').state
  await gm.send(options[0].request.name, options[0].request.input)
  expect(party.named('Doc').state).toEqual(before)
})

test('the report says once that a surgery was skipped for lack of equipment', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, [], ['8♠']))
  await party.gm.send('editPlan', { put: [party.surgery('Ada', 'Medic')], set: { equipped: false } })
  const { days } = await party.advance(3, {})
  expect(days.map(({ entries }) => entries[0].words)).toEqual([['no surgery (there is no surgical equipment)']])
})

test('a day of the plan, of the report and of the journal is the campaign’s day', async () => {
  const wound = { ...newWound({ type: 'contusion', severity: 'minor' }), dressed: true, healDays: 3 }
  const party = await wardIn(luckyStars.id, [{ name: 'Ada', state: { wounds: [wound] } }])
  await setClock(party.gm, 3 * DAY + 8 * HOUR)
  const { campaign } = party.gm.records
  expect([planDayText(campaign, 3), planDaysText(campaign, 1, 3)]).toEqual(['day 6', 'days 4 to 6'])
  expect(planDaysText({ ...campaign, firstDate: '2291-02-24' }, 1, 3)).toBe('27 Feb to 1 Mar')

  const { days } = await party.advance(4, {})
  const healed = party.gm.records.feed.find(({ type }) => type === 'woundHealed')
  expect([days[0].minute, healed.minute].map((minute) => clockText(minute, null))).toEqual([
    'Day 6, 08:00',
    'Day 6, 08:00',
  ])
  // Only headings are dated, so a change of calendar leaves no line behind.
  for (const { text, detail = [] } of party.gm.records.feed) expect(plain([...text, ...detail])).not.toMatch(/Day \d/)
})
