import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/rules/games'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'
import { phonesOn } from '../../fixtures/phones-on'

const edit = (gm, who, change) => gm.send('editCharacter', { who, change })
const endTurn = (phone, id) => phone.act({ kind: 'endTurn', ticket: phone.view.endTurn }, id)
const call = (phone, typed, more) =>
  phone.act({ kind: 'roll', ticket: phone.view.rolls[0].ticket, typed, asFaces: false, ticks: [], ...more })
const titles = (entries) => entries.map(({ title }) => title)

/** Ada, Bo and Cy take their turns in that order, each with a phone. */
async function table(rules = 'saga-machine') {
  const gm = await newCampaign(rules)
  gm.dice.load({ initiative: [5, 5, 4, 4, 3, 3] })
  const ids = { ada: await gm.add('Ada'), bo: await gm.add('Bo'), cy: await gm.add('Cy') }
  await gm.send('startEncounter', { who: Object.values(ids) })
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  const { join, settled, visit } = await phonesOn(gm)
  async function askAll() {
    const terms = rules === 'saga-machine' ? { test: 'Per-10' } : { trait: 'ins', target: 8 }
    await gm.send('test', { who: Object.values(ids), ...terms })
    await settled()
  }
  const totals = () =>
    gm.records.feed.flatMap(({ kind, data }) => (kind === 'roll' && data.purpose === 'test' ? data.total : []))
  const keyOf = (who) => gm.records.question.asks.find((ask) => ask.who === who).key
  return {
    gm,
    ids,
    settled,
    visit,
    askAll,
    totals,
    keyOf,
    ada: await join('Ada'),
    bo: await join('Bo'),
    cy: await join('Cy'),
  }
}

describe.each(GAMES.map(({ id }) => id))('%s', (rules) => {
  const saga = rules === 'saga-machine'

  test('a player ends their own turn, and the GM sees it and can undo it', async () => {
    const { gm, ada, bo, settled } = await table(rules)
    expect(bo.view).toMatchObject({ endTurn: null, turn: { round: 1, up: 'Ada', next: 'Bo', place: 'next' } })
    expect(await endTurn(ada)).toBeNull()
    expect([gm.turn, gm.records.undo, gm.events.at(-1).message]).toEqual([
      'Bo',
      'End Ada’s turn',
      'Ada ends their turn',
    ])
    await gm.call('undo')
    await settled()
    expect(ada.view.turn.place).toBe('up')
  })

  test('a late tap ends neither the next one’s turn nor the player’s own next turn', async () => {
    const { gm, ada, bo, settled } = await table(rules)
    const late = { kind: 'endTurn', ticket: ada.view.endTurn }
    expect(await bo.act(late)).toBe('That turn is already over.')
    await gm.send('nextTurn')
    expect([await ada.act(late), gm.turn]).toEqual(['That turn is already over.', 'Bo'])
    await gm.send('nextTurn')
    await gm.send('nextTurn')
    await settled()
    expect([await ada.act(late), gm.turn]).toEqual(['That turn is already over.', 'Ada'])
  })

  test('an act that is sent again after a lost reply is answered, and done once', async () => {
    const { gm, ada, visit } = await table(rules)
    const act = { kind: 'endTurn', ticket: ada.view.endTurn }
    await ada.act(act, 'the_same_id')
    await gm.call('undo')
    const again = await visit(ada.token)
    expect(await again.act(act, 'the_same_id')).toBeNull()
    expect(gm.turn).toBe('Ada')
  })

  test('while someone concealed has the turn, a tap neither ends it nor gives it away', async () => {
    const { gm, ids, ada, settled } = await table(rules)
    await edit(gm, ids.bo, { concealed: true })
    await settled()
    const before = ada.view.turn
    for (let taps = 0; taps < 2; taps++) expect(await endTurn(ada)).toBeNull()
    expect([gm.turn, ada.view.turn]).toEqual(['Bo', before])
  })

  test('three players answer at once, by total, by faces and by the app, as one step of Undo', async () => {
    const { gm, ada, bo, cy, askAll, totals } = await table(rules)
    const before = gm.rows()
    await askAll()
    gm.dice.load({ test: [2, 2] })
    const answers = [
      call(ada, '11'),
      call(bo, saga ? '3' : '6 2 1', { asFaces: true }),
      cy.act({ kind: 'appRolls', ticket: cy.view.rolls[0].ticket }),
    ]
    expect(await Promise.all(answers)).toEqual([null, null, null])
    expect(totals()).toEqual(saga ? [11, 3 + 5, 2 + 5] : [11, 9, 4])
    await gm.call('undo')
    expect(gm.rows()).toEqual(before)
  })

  test('the GM answers for the slow, and is not refused because a player was first', async () => {
    const { gm, ids, ada, bo, askAll, totals, keyOf } = await table(rules)
    await askAll()
    const { revision } = gm.records
    const answers = Object.fromEntries(Object.values(ids).map((who) => [keyOf(who), { total: 7 }]))
    const late = bo.view.rolls[0].ticket
    await call(ada, '11')
    await gm.call('answer', { answers, revision })
    expect(totals()).toEqual([11, 7, 7])
    await askAll()
    expect(await bo.act({ kind: 'appRolls', ticket: late })).toBe('That roll is no longer wanted.')
    await expect(gm.call('answer', { answers, revision })).rejects.toThrow('The campaign changed')
  })

  test('dice that cannot have been rolled are refused with the reason, and the roll stays open', async () => {
    const { gm, ada, askAll } = await table(rules)
    await askAll()
    expect(await call(ada, '2.5')).toBe('“2.5” is not a whole number.')
    expect(await call(ada, '11', { asFaces: true })).toMatch(/^A face must be/)
    expect(await call(ada, '-3')).toMatch(/^This total must be/)
    expect(await endTurn(ada)).toMatch(/still being settled/)
    expect(gm.records.question.asks).toHaveLength(3)
  })

  test('a roll tells of no target number, no concealed target and no secret condition', async () => {
    const { gm, ids, ada, settled } = await table(rules)
    const weapon = saga ? { name: 'Club', damage: 3, type: 'sm' } : { name: 'Club' }
    await edit(gm, ids.ada, { sheet: { weapons: [weapon] } })
    const hindrance = saga ? { until: 'removed', traits: [{ kind: 'bane', stats: ['str'], count: 1 }] } : { rolls: -1 }
    await gm.send('addEffect', { who: [ids.ada], effect: { title: 'Cursed', ...hindrance } })
    await edit(gm, ids.bo, { concealed: true })
    await gm.send('attack', { attacker: ids.ada, weapon: 0, who: [ids.bo] })
    await settled()
    expect(JSON.stringify(gm.records.question.asks)).toContain('Cursed')
    const detail = saga ? 'Melee · Lowest die +2' : 'ATK · Add −1 · each 6 adds a die'
    expect(ada.view.rolls).toMatchObject([{ title: 'Attack', detail, dice: 2 }])
    expect(ada.sent.join()).not.toMatch(/Cursed|odds/)
  })

  test('the phone has items, seen effects and the sheet, and between fights the plan and the recap', async () => {
    const gm = await demoCampaign(rules)
    const { id, name } = gm.named(saga ? 'Kestrel' : 'Brannoch')
    await edit(gm, id, { gear: 'Rope', state: { items: [{ name: 'Stim', uses: 2 }] } })
    const effect = {
      title: 'Venom',
      seen: true,
      timing: {
        every: 60,
        minutesLeft: 120,
        steps: [{ kind: 'damage', amount: { plus: 1 }, type: saga ? 'tox' : 'toxin' }],
      },
      ...(saga && { until: 'removed' }),
    }
    await gm.send('addEffect', { who: [id], effect })
    const { join, settled } = await phonesOn(gm)
    const phone = await join(name)
    const { character } = phone.view
    expect(character.items).toMatchObject([{ title: 'Stim', value: '2 uses' }])
    expect(JSON.stringify(character.conditions.find(({ title }) => title.startsWith('Venom')))).toMatch(
      /1 toxi[cn] damage every hour · Lasts 2 hours/,
    )
    expect(character.counters.map(({ label }) => label)).toEqual(expect.arrayContaining(['AP', saga ? 'Edge' : 'Luck']))
    expect([character.stats.length, character.texts]).toEqual([
      8,
      expect.arrayContaining([{ title: 'Gear', detail: 'Rope' }]),
    ])
    expect(phone.view.plan).toBeNull()

    await gm.send('endEncounter')
    await gm.send('addNote', { text: 'The bridge is out', shared: true })
    const [best, worse] = gm.world.rules.downtime.rests
    await gm.send('editPlan', { put: [{ kind: 'rest', who: id, day: 1, days: 2, rest: worse.id }] })
    await settled()
    expect(phone.view.recap.at(-1).text).toBe('The bridge is out')
    expect(titles(phone.view.plan)).toEqual([worse.label, best.label])
  })

  test('blanking the display takes the fight off the phones, and leaves each their character', async () => {
    const { gm, ada, settled } = await table(rules)
    await gm.call('blankPlayerDisplay', { blank: true })
    await settled()
    expect(ada.view).toMatchObject({ name: 'Ada', turn: null, recap: [], character: { health: 'Unhurt' } })
  })
})

test('a player goes fast, and one who chooses while a roll is open goes fast once it is settled', async () => {
  const { gm, ids, bo, cy, askAll, settled } = await table()
  expect(await cy.act({ kind: 'pace', label: 'Fast' })).toBeNull()
  expect([gm.turn, gm.records.undo]).toEqual(['Cy', 'Cy goes fast'])
  await askAll()
  const reply = bo.act({ kind: 'pace', label: 'Fast' })
  expect(await call(bo, '9')).toBeNull()
  expect(gm.character(ids.bo).state.pace).toBe('slow')
  await gm.answer({}, true)
  await settled()
  expect([await reply, gm.character(ids.bo).state.pace]).toEqual([null, 'fast'])
})

test('a wound that waits on a roll does not reach the phone, nor does a card that is kept back', async () => {
  const { gm, ids, ada, settled } = await table()
  const { character, recap } = ada.view
  await gm.send('damage', { who: [ids.ada], amount: 11, type: 'fat' })
  await settled()
  expect(gm.records.question.lines).not.toEqual([])
  expect(ada.view).toMatchObject({
    character,
    recap,
    rolls: [{ title: 'Collapse test', detail: 'End · Lowest die +5' }],
  })
  await gm.call('cancel')

  await gm.send('changeSettings', { holdCards: true })
  gm.dice.load({}, ['8♠'])
  await gm.send('damage', { who: [ids.ada], amount: 2, type: 'cut', critical: true })
  await settled()
  expect(ada.view.character).toBeNull()
  expect(ada.sent.join()).not.toMatch(/Rib|8♠/)
  await gm.send('revealCards')
  await settled()
  expect(ada.view.character.cards).toMatchObject([{ card: '8♠' }])
  expect(ada.view.character.conditions).toMatchObject([
    { title: 'Broken Rib', detail: expect.stringContaining('⊖ on Strength tests') },
  ])
})

test('a surgery is in the patient’s plan and in the medic’s, less whoever is concealed', async () => {
  const gm = await demoCampaign()
  await gm.send('endEncounter')
  const [patient, medic] = [gm.named('Kestrel'), gm.named('Ilsabet')]
  const block = { kind: 'surgery', who: patient.id, medic: medic.id, target: patient.state.effects[0].id, day: 2 }
  await gm.send('editPlan', { put: [block] })
  const { join, settled } = await phonesOn(gm)
  const [kestrel, ilsabet, odo] = [await join('Kestrel'), await join('Ilsabet'), await join('Odo')]
  const surgery = { title: expect.stringMatching(/^Surgery: .*Broken Rib/), value: 'From day 13' }
  expect(kestrel.view.plan.at(-1)).toEqual({ ...surgery, detail: 'By Ilsabet' })
  expect(ilsabet.view.plan.at(-1)).toEqual({ ...surgery, detail: 'You treat Kestrel' })
  expect(titles(odo.view.plan)).toEqual(['Safe rest'])
  await edit(gm, medic.id, { concealed: true })
  await settled()
  expect(kestrel.view.plan.at(-1)).toEqual(surgery)
})

test('the phone has each weapon’s ammo die, and the other supplies', async () => {
  const { gm, ids, ada, settled } = await table('these-lucky-stars')
  await edit(gm, ids.ada, { sheet: { weapons: [{ name: 'Rifle', ammo: 8 }, { name: 'Club' }] }, state: { kit: 6 } })
  await settled()
  expect(ada.view.character.ammunition).toEqual([
    { title: 'Rifle', value: 'd8' },
    { title: 'Medic kit', value: 'd6' },
  ])
})

test('the phone counts a weapon’s shots down', async () => {
  const { gm, ids, ada, settled } = await table()
  await edit(gm, ids.ada, { sheet: { weapons: [{ name: 'Revolver', damage: 1, type: 'pi', shots: 6 }] } })
  await gm.send('attack', { attacker: ids.ada, weapon: 0, who: [ids.bo] })
  await settled()
  expect(ada.view.character.ammunition).toEqual([{ title: 'Revolver', value: '6 of 6 shots' }])
  await call(ada, '4')
  expect(ada.view.character.ammunition).toEqual([{ title: 'Revolver', value: '5 of 6 shots' }])
})
