import { describe, expect, test } from 'vitest'
import { bodyMarkOf } from '@shared/art/figures'
import { CLOSE_UPS } from '@shared/art/close-ups'
import { PART_IDS } from '@shared/art/parts'
import { faceWords } from '@shared/rules/saga-machine/deck/card-face'
import { cardNamed, searchCards } from '@shared/rules/saga-machine/deck/card-search'
import { CARDS, FACE_IDS } from '@shared/rules/saga-machine/deck/cards'
import { whyNoReaction } from '@shared/rules/saga-machine/conditions/conditions'
import { STAT_NAMES, STATS, USES } from '@shared/rules/saga-machine/names'
import { banesOn, poolFor } from '@shared/rules/saga-machine/dice/pool'
import { danger } from '@shared/rules/saga-machine/conditions/dangers'
import { move } from '@shared/rules/saga-machine/sheet/scores'
import { newCampaign } from '../fixtures/campaigns'

/**
 * What each card leaves of someone with Move 8 and 3 AP, when its d10 shows 4. Prone halves Move too.
 * Whatever a row does not name must be as it was.
 */
const EFFECTS = {
  'A♠': ['Winded', { ap: 2 }],
  '2♠': ['Numb Arm', { arm: 1, until: 'turn' }],
  '3♠': ['Momentarily Blinded', { sight: 2, until: 'turn' }],
  '4♠': ['Stumble Backward', { prone: 1, move: 4 }],
  '5♠': ['Bloody Gash', { bleeding: 1 }],
  '6♠': ['Concussive Blow', { dazed: 2 }],
  '7♠': ['Exhausted', { more: 'fatigue 4 fat' }],
  '8♠': ['Broken Rib', { str: 1, until: 'minor' }],
  '9♠': ['Broken Nose', { chr: 1, until: 'minor' }],
  '10♠': ['Herniating Entrails', { end: 2, until: 'minor' }],
  'J♠': ['One-Armed', { arm: 'fails', until: 'regrowth' }],
  'Q♠': ['One-Legged', { prone: 1, move: 4, leg: 'fails', until: 'regrowth' }],
  'K♠': ['Makeshift Lobotomy', { chr: 2, per: 2, until: 'major' }],

  'A♥': ['Wobbly Leg', { leg: 1, move: 4, until: 'turn' }],
  '2♥': ['Jolt of Pain', { stunned: 1, reacts: false }],
  '3♥': ['Distraction', { reacts: false, until: 'turn' }],
  '4♥': ['Dazing Strike', { dazed: 1 }],
  '5♥': ['Face Down', { prone: 2, move: 4 }],
  '6♥': ['Stunned', { stunned: 2, reacts: false }],
  '7♥': ['Broken Toes', { move: 4, until: 'minor' }],
  '8♥': ['Twisted Back', { dex: 1, until: 'minor' }],
  '9♥': ['Split Skull', { int: 1, until: 'minor' }],
  '10♥': ['Broken Foot', { move: 4, spd: 1, until: 'major' }],
  'J♥': ['Trauma Response', { dazed: 2, panic: 2 }],
  'Q♥': ['Concussion', { stunned: 3, reacts: false }],
  'K♥': ['Mortal Wound', { mortal: true, until: 'removed' }],

  'A♦': ['Faint', { str: 1, until: 'turn' }],
  '2♦': ['Headache', { int: 1, until: 'turn' }],
  '3♦': ['Bloody Face', { chr: 1, until: 'turn' }],
  '4♦': ['Shock', { end: 1, until: 'turn' }],
  '5♦': ['Momentary Panic', { panic: 1 }],
  '6♦': ['Brush With Death', { dying: 1, ap: 1 }],
  '7♦': ['Secondary Wound', { more: 'wound 4 cut' }],
  '8♦': ['Thunderstruck', { per: 1, until: 'minor' }],
  '9♦': ['Shell Shocked', { panic: 2, det: 1, until: 'minor' }],
  '10♦': ['Broken Fingers', { hand: 1, until: 'minor' }, /Drops what this hand holds/],
  'J♦': ['Gushing Blood', { bleeding: 3 }],
  'Q♦': ['Crushed Hand', { hand: 'fails', until: 'major' }],
  'K♦': ['Spinal Break', { prone: 1, move: 0, until: 'major' }, /Cannot stand/],

  'A♣': ['Spasm', { dex: 1, until: 'turn' }],
  '2♣': ['Sluggish', { spd: 1, until: 'turn' }],
  '3♣': ['Seeing Stars', { per: 1, until: 'turn' }],
  '4♣': ['Guard Down', { det: 1, until: 'turn' }],
  '5♣': ['Disarmed', {}, /Drops what is held/],
  '6♣': ['Accidental Discharge', { more: 'wound 3 sm' }],
  '7♣': ['Lost Opportunity', { ap: 0 }],
  '8♣': ['Overwhelmed', { stress: 1 }],
  '9♣': ['Debilitated', { stress: 1, more: 'fatigue 4 fat' }],
  '10♣': ['Makeshift Phlebotomy', { bleeding: 2 }],
  'J♣': ['Popped Eye', { int: 1, per: 1, chr: 1, det: 1, until: 'regrowth' }],
  'Q♣': ['Snapped Arm', { arm: 'fails', until: 'major' }],
  'K♣': ['Shattered Leg', { move: 4, leg: 'fails', until: 'major' }, /crawl/],
}

/** Everything about the bearer that differs from an unhurt slow character, as the rest of the rules would find it. */
function changesTo(character) {
  const { ap, stress, conditions, effects, injuries, panics } = character.state
  const cardsAlone = { ...character, state: { ...character.state, conditions: [] } }
  const usingA = (use) => {
    const { failsBy, net } = poolFor(cardsAlone, { stat: 'str', tn: 10, uses: [use] })
    return failsBy ? 'fails' : -net - banesOn(cardsAlone, 'str')
  }
  const counts = Object.entries({
    ...Object.fromEntries(STATS.map((stat) => [stat, banesOn(cardsAlone, stat)])),
    ...Object.fromEntries(USES.map((use) => [use, usingA(use)])),
    ...Object.fromEntries(conditions.map(({ kind, count }) => [kind, count])),
    stress,
    panic: panics[0].banes,
    mortal: danger(cardsAlone) === 'mortally wounded',
    until: effects.map(({ until }) => until).join(),
    more: injuries
      .slice(1)
      .map(({ kind, value, type }) => `${kind} ${value} ${type}`)
      .join(),
  })
  return {
    ...Object.fromEntries(counts.filter(([, count]) => count)),
    ...(ap !== 3 && { ap }),
    ...(move(character) !== 8 && { move: move(character) }),
    ...(whyNoReaction(character) && { reacts: false }),
  }
}

async function fight() {
  const gm = await newCampaign()
  const weapons = [
    { name: 'Club', damage: 3, type: 'sm' },
    { name: 'Pistol', damage: 4, type: 'pi', stat: 'dex', skill: 'Projectiles' },
  ]
  const ada = await gm.add('Ada', { sheet: { overrides: { health: 20, move: 8 }, weapons } })
  const bo = await gm.add('Bo', { sheet: { overrides: { health: 20 } } })
  gm.dice.load({ defense: [5, 5] })
  await gm.send('startEncounter', { who: [ada, bo] })
  const wound = (cards, rolls = {}, hit = {}) => {
    gm.dice.load({ card: [4], ...rolls }, cards)
    return gm.send('damage', { who: [ada], amount: 2, type: 'cut', critical: true, ...hit })
  }
  const held = (answer) => gm.answer({ [gm.records.question.asks[0].key]: answer })
  const nextRound = async () => {
    const { round } = gm.records.encounter
    while (gm.records.encounter.round === round) await gm.send('nextTurn')
  }
  return { gm, ada, bo, wound, held, nextRound, state: () => gm.character(ada).state }
}

test('the table below has all 52 cards', () => {
  expect(Object.keys(EFFECTS)).toHaveLength(52)
  expect(Object.keys(CARDS)).toEqual(Object.keys(EFFECTS))
})

describe.each(Object.entries(EFFECTS))('%s', (card, [title, effect, narrated]) => {
  test(`${title} takes effect`, async () => {
    const { gm, ada, wound, held, state } = await fight()
    await wound([card])
    if (card === '6♣') await held({ weapon: 0 })

    expect(changesTo(gm.character(ada))).toEqual(effect)
    expect(state().injuries[0]).toMatchObject({ kind: 'grave', value: 2, card, subject: title })
    expect(state().conditions.every(({ type }) => type === 'fat')).toBe(true)
    expect(gm.records.campaign.props.discards).toEqual([card])
  })

  test('says what it does, and no more', () => {
    const words = faceWords({ card })
    const says = (pattern, count) => expect(pattern.test(words), `${pattern} in “${words}”`).toBe(Boolean(count))
    const banes = (count) => (count ? `(?<!⊖)⊖{${count}} on` : '⊖ on')
    const mental = card === 'J♣'
    says(/⊖ on mental tests/, mental)
    if (!mental)
      for (const stat of STATS) says(new RegExp(`${banes(effect[stat])} [\\w ]*${STAT_NAMES[stat]}`), effect[stat])
    for (const use of USES) {
      says(new RegExp(`need (this )?${use} fail`), effect[use] === 'fails')
      const count = Number(effect[use])
      says(new RegExp(`${banes(count)} tests that need (this )?${use}`), count)
    }
    for (const kind of ['bleeding', 'dying', 'stunned', 'dazed', 'prone']) {
      const count = effect[kind] > 1 ? `${effect[kind]} ` : effect[kind] ? '' : '(\\d )?'
      says(new RegExp(`Gains ${count}${kind}`, 'i'), effect[kind])
    }
    says(new RegExp(`${banes(effect.panic)} this wound’s Panic`), effect.panic)
    says(/1 Stress/, effect.stress)
    says(/1d10 fatigue/, effect.more?.startsWith('fatigue'))
    says(/half Move|Move is halved|Cannot stand or move/i, 'move' in effect && card !== 'Q♠')
    says(/no reactions/i, effect.reacts === false)
    if (narrated) expect(words).toMatch(narrated)
  })
})

test('a card for a turn lasts through the first turn of hers that starts after it', async () => {
  const { gm, wound, nextRound, state } = await fight()
  expect(gm.turn).toBe('Ada')
  await wound(['A♦'])
  await nextRound()
  expect(state().effects).toHaveLength(1)
  await gm.send('nextTurn')
  expect(state().effects).toEqual([])
})

test.each([
  ['A♠', 2],
  ['7♣', 0],
])('%s at 0 AP leaves %i next round, and all 3 the round after', async (card, left) => {
  const { gm, ada, wound, nextRound, state } = await fight()
  await gm.send('editCharacter', { who: ada, change: { state: { ap: 0 } } })
  await wound([card])
  await nextRound()
  expect(state().ap).toBe(left)
  await nextRound()
  expect(state().ap).toBe(3)
})

test('a Secondary Wound that reaches Health is a Grave Wound, with its own card and Dying', async () => {
  const { wound, state } = await fight()
  await wound(['7♦', '8♠'], {}, { amount: 16 })
  expect(state().injuries).toMatchObject([
    { value: 16, card: '7♦' },
    { kind: 'grave', value: 4, type: 'cut', card: '8♠' },
  ])
  expect(state().conditions).toMatchObject([{ kind: 'dying', count: 1 }])
})

test('an Accidental Discharge shoots the ally whom the GM names, and never its holder', async () => {
  const { gm, ada, bo, wound, held } = await fight()
  await wound(['6♣'], { attack: [10] })
  await expect(held({ weapon: 1, target: ada })).rejects.toThrow('The shot goes at an ally')
  await held({ weapon: 1, target: bo })
  // Unskilled, 10 + half of Dex 5 is 12, against 5 + Defense 5: margin 2 on damage 4.
  expect(gm.character(bo).state.injuries).toMatchObject([{ kind: 'wound', value: 6, type: 'pi' }])
})

test('a Mortal Wound draws each round, and kills at the end of the round of a Joker', async () => {
  const { gm, wound, nextRound, state } = await fight()
  await wound(['K♥', '2♣', 'Joker'])
  await nextRound()
  expect(state()).toMatchObject({ doomed: false, dead: null })
  await nextRound()
  expect(state()).toMatchObject({ doomed: true, dead: null })
  expect(gm.records.campaign.props.discards).toEqual(['K♥', '2♣', 'Joker 1'])
  await nextRound()
  expect(state().dead).not.toBeNull()
})

test('every part of the body has a mark and a close-up that no other has', () => {
  expect(new Set(Object.values(CARDS).map(({ part }) => part))).toEqual(new Set(PART_IDS))
  expect(new Set(PART_IDS.map((part) => bodyMarkOf({ part }).ring)).size).toBe(PART_IDS.length)
  expect(new Set(PART_IDS.map((part) => JSON.stringify(CLOSE_UPS[part]))).size).toBe(PART_IDS.length)
  expect(JSON.stringify(CLOSE_UPS)).not.toMatch(/NaN|undefined/)
})

test('her right side is on our left, and a part that she has one of has no side', () => {
  expect(bodyMarkOf({ part: 'hand', side: 'right' })).toMatchObject({
    name: 'right hand',
    x: -bodyMarkOf({ part: 'hand' }).x,
  })
  expect(bodyMarkOf({ part: 'heart', side: 'right' })).toEqual(bodyMarkOf({ part: 'heart' }))
  expect(bodyMarkOf({ part: 'constructor' })).toBeNull()
})

test('a card is found by its index, its name or what it does', () => {
  expect(['8s', '8♠', ' 10 H', 'qd', 'Queen of Diamonds', 'ace clubs', 'as'].map(cardNamed)).toEqual([
    '8♠',
    '8♠',
    '10♥',
    'Q♦',
    'Q♦',
    'A♣',
    'A♠',
  ])
  expect(['', '8', '1s', '11h', 'arm', 'joker'].filter(cardNamed)).toEqual([])
  expect(searchCards(FACE_IDS, 'bleeding')).toEqual(['5♠', 'J♦', '10♣'])
  expect(searchCards(FACE_IDS, 'regrowth')).toEqual(['J♠', 'Q♠', 'J♣'])
  expect(searchCards(FACE_IDS, 'joker')).toEqual(['Joker 1'])
  expect(searchCards(FACE_IDS, 'stunned')).toEqual(['6♥', '2♥', 'Q♥'])
  expect(searchCards(FACE_IDS, 'hearts')).toHaveLength(13)
})
