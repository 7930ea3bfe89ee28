import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { RealTable } from '@shared/engine/dice/real-table'
import { commandIdOf } from '@shared/engine/records'
import { World } from '@shared/engine/world'
import { CARD_IDS, WOUND_CARD_IDS } from '@shared/rules/saga-machine/deck/cards'
import { cardsLeft, draw, drawForLife, flipCard, NO_JOKER, pileOf, shuffle } from '@shared/rules/saga-machine/deck/deck'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { chanceToLive } from '@shared/rules/saga-machine/conditions/survival-odds'
import { newCampaign } from '../fixtures/campaigns'
import { seededChance } from '../fixtures/seeded-chance'

const TORN_WING = {
  card: null,
  title: 'Torn Wing',
  part: 'arm',
  traits: [{ kind: 'bane', stats: ['spd'], count: 2 }],
  until: 'major',
}

async function table() {
  const gm = await newCampaign()
  const ada = await gm.add('Ada', { sheet: { overrides: { health: 40 } } })
  const bo = await gm.add('Bo', { sheet: { overrides: { health: 40 } } })
  const dealt = () => gm.records.feed.filter(({ type }) => type === 'cardDealt')
  return {
    gm,
    ada,
    bo,
    dealt,
    state: (who = ada) => gm.character(who).state,
    discards: () => gm.records.campaign.props.discards,
    wound(cards, overrides, who = [ada]) {
      gm.dice.load({ card: [4, 4], defense: [5, 5] }, cards)
      return gm.send('damage', { who, amount: 2, type: 'cut', critical: true }, overrides)
    },
    replace: (choice, line = dealt().at(-1)) =>
      gm.call('amend', { commandId: commandIdOf(line.id), overrides: { [line.data.key]: choice } }),
    answer: (given) => gm.answer({ [gm.records.question.asks[0].key]: given }),
  }
}

describe('a fair deck', () => {
  /** Draws through the real table, each on a fresh input log as each command has. */
  async function drawer(seed, gm) {
    const chance = seededChance(seed)
    const world = new World(sagaMachine, sourceOf((gm ?? (await newCampaign())).records), null, 1)
    const next = () => {
      world.table = new RealTable({}, chance, { flip: () => false })
      return draw(world, 1, 'flip')
    }
    return { world, next }
  }

  /** With 53 degrees of freedom, a fair deck falls outside 27 to 91 about once in 500 seeds. */
  function expectEven(cards) {
    const due = cards.length / 54
    const chiSquared = CARD_IDS.reduce(
      (sum, id) => sum + (cards.filter((card) => card === id).length - due) ** 2 / due,
      0,
    )
    expect(chiSquared).toBeGreaterThan(27)
    expect(chiSquared).toBeLessThan(91)
  }

  test('no card repeats before all 54 have come up, and then the discards are shuffled back', async () => {
    const { next } = await drawer(1)
    const passes = Array.from({ length: 20 }, () => Array.from({ length: 54 }, next))
    for (const pass of passes) expect(new Set(pass)).toEqual(new Set(CARD_IDS))
    expect(new Set(passes.map(String)).size).toBe(20)
  })

  test('every card is as likely as any other, first or fifth after a shuffle', async () => {
    const { world, next } = await drawer(2)
    const hands = Array.from({ length: 5400 }, () => (shuffle(world), Array.from({ length: 5 }, next)))
    expectEven(hands.map((hand) => hand[0]))
    expectEven(hands.map((hand) => hand[4]))
  })

  test('reshuffled after every flip, it is even and can repeat', async () => {
    const gm = await newCampaign()
    await gm.send('changeSettings', { settings: { reshuffleEachFlip: true } })
    const { world, next } = await drawer(3, gm)
    const cards = Array.from({ length: 5400 }, next)
    expectEven(cards)
    expect(cards.some((card, i) => card === cards[i - 1])).toBe(true)
    expect(pileOf(world.campaign)).toHaveLength(54)
  })

  test('the discards go back when the GM shuffles and when a fight starts', async () => {
    const { gm, ada, bo, wound, discards } = await table()
    await expect(gm.send('shuffleDeck')).rejects.toThrow('already in the draw pile')
    await wound(['8♠'])
    await gm.send('shuffleDeck')
    expect(discards()).toEqual([])
    await gm.call('undo')
    expect(discards()).toEqual(['8♠'])
    await gm.send('startEncounter', { who: [ada, bo] })
    expect(discards()).toEqual([])
  })
})

describe('a Joker', () => {
  test('offers two cards, or three with both Jokers, and waits through a restart', async () => {
    const { gm, wound, answer, state, discards } = await table()
    await wound(['Joker', '8♠', 'Joker', 'Q♦', '2♣'])
    gm.restart()
    expect(gm.records.question.asks).toMatchObject([{ type: 'joker', detail: { cards: ['8♠', 'Q♦', '2♣'], left: 49 } }])
    await answer('Q♦')
    expect(state().effects).toMatchObject([{ card: 'Q♦' }])
    expect(discards()).toEqual(['Joker 1', '8♠', 'Joker 2', '2♣', 'Q♦'])
  })

  test('that is cancelled changes nothing, and an answer that is no card is refused', async () => {
    const { gm, wound, answer } = await table()
    const before = gm.rows()
    await wound(['Joker', '8♠', 'Q♦'])
    await expect(answer('Joker 2')).rejects.toThrow('That is not a card of this deck.')
    await expect(answer({ ...TORN_WING, title: ' ' })).rejects.toThrow('A title is needed.')
    await gm.call('cancel')
    expect(gm.rows()).toEqual(before)
  })

  test('can be answered by flipping again', async () => {
    const { wound, answer, state, dealt } = await table()
    await wound(['Joker', '8♠', 'Q♦', '9♥'])
    await answer('again')
    expect(state().effects).toMatchObject([{ card: '9♥' }])
    expect(dealt()[0].data.passed).toEqual(['8♠', 'Q♦'])
  })

  test('as the last card draws from the reshuffled discards, and never itself', async () => {
    const { gm, ada } = await table()
    const world = new World(sagaMachine, sourceOf(gm.records), null, 1)
    world.changeProps({ discards: CARD_IDS.slice(0, 53) })
    const piles = []
    world.table = new RealTable(
      { [`${ada}:flip:0:choice`]: { card: 'A♠' } },
      { card: ({ from }) => (piles.push(from), from[0]) },
      { flip: () => false },
    )
    flipCard(world, ada, null)
    expect(piles.map((pile) => pile.length)).toEqual([1, 53, 52])
    expect(world.campaign.props.discards).toEqual(['Joker 2', '2♠', 'A♠'])
  })
})

describe('in place of the flipped card', () => {
  test('a picked card takes effect, and nothing of the first is left', async () => {
    const { gm, wound, replace, state, discards } = await table()
    await wound(['Q♠'])
    await replace('9♥')
    expect(state()).toMatchObject({
      conditions: [],
      effects: [{ card: '9♥' }],
      injuries: [{ value: 2, subject: 'Split Skull' }],
    })
    expect(discards()).toEqual(['Q♠', '9♥'])
    await gm.call('undo')
    expect(state()).toMatchObject({ conditions: [{ kind: 'prone' }], effects: [{ card: 'Q♠' }] })
  })

  test('flipping again never turns up a card that was passed over, even with a reshuffle at every flip', async () => {
    const { gm, wound, replace, dealt } = await table()
    await gm.send('changeSettings', { settings: { reshuffleEachFlip: true } })
    await wound(['8♠'])
    const piles = []
    gm.dice.card = ({ from }) => (piles.push(from), from[0])
    for (let i = 0; i < 3; i++) await replace('again')
    expect(piles.map((pile) => pile.length)).toEqual([53, 52, 51])
    expect(dealt()).toMatchObject([{ data: { card: '3♠', passed: ['8♠', 'A♠', '2♠'] } }])
  })

  test('her own effect is tracked like any other', async () => {
    const { gm, ada, bo, wound, replace, state } = await table()
    await gm.send('startEncounter', { who: [ada, bo] })
    await wound(['8♠'])
    await replace(TORN_WING)
    expect(state()).toMatchObject({
      effects: [TORN_WING],
      injuries: [{ card: null, subject: 'Torn Wing' }],
      panics: [{ banes: 0 }],
    })
    await replace({ ...TORN_WING, until: 'turn' })
    for (let turn = 0; turn < 2; turn++) await gm.send('nextTurn')
    expect(state().effects).toHaveLength(1)
    await gm.send('nextTurn')
    expect(state().effects).toEqual([])
  })

  test('a renamed card keeps its effect', async () => {
    const { gm, wound, replace, state, dealt } = await table()
    await wound(['Q♦'])
    await replace({ card: 'Q♦', title: 'Crushed Pincer', side: 'left' })
    expect(state().effects).toMatchObject([
      { title: 'Crushed Pincer', part: 'hand', side: 'left', until: 'major', traits: [{ kind: 'fails', use: 'hand' }] },
    ])
    expect(gm.known(dealt()[0])).toBe('Ada draws Q♦ Crushed Pincer (left)')
  })

  test('the other cards of a blast stay as they fell', async () => {
    const { gm, ada, bo, wound, replace, dealt, state } = await table()
    await wound(['8♠', '9♥'], {}, [ada, bo])
    gm.dice.load({}, ['2♣'])
    await replace('again', dealt()[0])
    expect([state().effects[0].card, state(bo).effects[0].card]).toEqual(['2♣', '9♥'])
  })

  test('an amended flip leaves exactly what it would have left if made that way at first', async () => {
    const card = fc.constantFrom(...WOUND_CARD_IDS)
    const choice = fc.oneof(
      card,
      fc.record({ card, title: fc.constant('Renamed'), side: fc.constantFrom('left', null) }),
      fc.constantFrom('again', TORN_WING),
    )
    const [amended, direct] = [await table(), await table()]
    for (const { gm, ada, bo } of [amended, direct]) await gm.send('startEncounter', { who: [ada, bo] })
    // The two campaigns' command ids drift apart, and with them the ids of what they make.
    const left = ({ gm, ada, bo }) =>
      JSON.stringify([gm.character(ada), gm.character(bo), gm.records.campaign.props, gm.records.feed], (key, value) =>
        key === 'id' || key === 'commandId' ? undefined : value,
      )

    await fc.assert(
      fc.asyncProperty(card, choice, card, async (flipped, instead, next) => {
        await amended.wound([flipped, next])
        await amended.gm.send('nextTurn')
        amended.gm.dice.load({ card: [4, 4] }, [next])
        await amended.replace(instead, amended.dealt()[0])

        await direct.wound([flipped, next], { [`${direct.ada}:flip:0:choice`]: instead })
        await direct.gm.send('nextTurn')
        expect(left(amended)).toBe(left(direct))

        for (const { gm } of [amended, amended, amended, direct, direct]) await gm.call('undo')
      }),
      { seed: 1, numRuns: 25 },
    )
  })
})

describe('a real deck', () => {
  async function realTable() {
    const set = await table()
    await set.gm.send('changeSettings', { dice: { realDeck: true } })
    await set.wound([])
    return set
  }

  test('has each card named, its Jokers alike', async () => {
    const { gm, answer, state, discards } = await realTable()
    await expect(answer('1♠')).rejects.toThrow('That is not a card of this deck.')
    await answer('Joker 1')
    expect(gm.records.question.asks).toMatchObject([{ kind: 'card', purpose: 'joker' }])
    for (const card of ['Joker 1', '8♠', '9♠', 'Q♦', '9♠']) await answer(card)
    expect(state().effects).toMatchObject([{ card: '9♠' }])
    expect(discards()).toEqual(['Joker 1', 'Joker 2', '8♠', 'Q♦', '9♠'])
  })

  test('loses a card to each “Not a Joker”, and is shuffled when that has emptied it', async () => {
    const { gm, ada, answer } = await realTable()
    await answer('K♥')
    await gm.send('passRound')
    await answer(NO_JOKER)
    expect(cardsLeft(gm.records.campaign)).toBe(52)
    expect(chanceToLive(sourceOf(gm.records), gm.character(ada), 1)).toBeCloseTo(50 / 52, 12)

    const world = new World(sagaMachine, sourceOf(gm.records), new RealTable({ [`${ada}:mortal:0`]: NO_JOKER }), 1)
    world.changeProps({ discards: CARD_IDS.slice(1) })
    drawForLife(world, ada)
    expect(cardsLeft(world.campaign)).toBe(53)

    await gm.send('shuffleDeck')
    expect(cardsLeft(gm.records.campaign)).toBe(54)
  })

  test('need not be flipped for an effect of her own, and is asked again for another flip', async () => {
    const { answer, replace, state, discards } = await realTable()
    await answer(TORN_WING)
    expect([state().effects, discards()]).toMatchObject([[TORN_WING], []])
    await replace('again')
    await answer('8♠')
    expect(state().effects).toMatchObject([{ card: '8♠' }])
  })
})

describe('by hand', () => {
  test('a card takes effect with no damage, and leaves the draw pile', async () => {
    const { gm, ada, bo, state, discards } = await table()
    await gm.send('dealCard', { who: [ada], card: 'Q♠' })
    expect(gm.records.undo).toBe('One-Legged on Ada')
    expect(state()).toMatchObject({ injuries: [], conditions: [{ kind: 'prone' }], effects: [{ card: 'Q♠' }] })
    gm.dice.load({}, ['8♠', '9♠'])
    await gm.send('dealCard', { who: [ada, bo] })
    expect(discards()).toEqual(['Q♠', '8♠', '9♠'])
  })

  test('nothing is dealt to the dead, to a minion or to nobody', async () => {
    const { gm, ada } = await table()
    const rat = await gm.add('Rat', { side: 'ally', minion: true })
    await gm.send('editCharacter', { who: ada, change: { state: { dead: {} } } })
    await expect(gm.send('dealCard', { who: [ada] })).rejects.toThrow('Ada is dead.')
    await expect(gm.send('dealCard', { who: [rat] })).rejects.toThrow('A minion never takes a card.')
    await expect(gm.send('dealCard', { who: [] })).rejects.toThrow('Choose someone first.')
  })

  test('an impairment is renamed with its wound, and removed without it', async () => {
    const { gm, ada, wound, state } = await table()
    await wound(['Q♦'])
    const change = (change) => gm.send('changeEffect', { who: ada, id: state().effects[0].id, card: 'Q♦', change })
    await expect(change({ title: '' })).rejects.toThrow('A title is needed.')
    await change({ title: 'Crushed Pincer' })
    expect(state()).toMatchObject({ effects: [{ title: 'Crushed Pincer' }], injuries: [{ subject: 'Crushed Pincer' }] })
    await change(null)
    expect(state()).toMatchObject({ effects: [], injuries: [{ value: 2 }] })
  })

  test('a name given to one card does not pass to the card that replaces it', async () => {
    const { gm, ada, wound, replace, state } = await table()
    await wound(['Q♦'])
    await gm.send('changeEffect', {
      who: ada,
      id: state().effects[0].id,
      card: 'Q♦',
      change: { title: 'Crushed Pincer' },
    })
    await replace('8♠')
    expect(gm.records.question.review.dropped).toHaveLength(1)
    await gm.answer({})
    expect(state().effects).toMatchObject([{ title: 'Broken Rib' }])
  })
})
