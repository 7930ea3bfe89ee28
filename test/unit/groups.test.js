import { describe, expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { parseAnyCommand } from '@shared/command-bar/parse-any'
import { overrideKey } from '@shared/engine/dice/table'
import { groupAttacked } from '@shared/engine/fight/group-attack'
import { groupOdds } from '@shared/engine/fight/group-odds'
import { groupsAmong, pluralOf } from '@shared/engine/fight/groups'
import { outcomesOf } from '@shared/engine/outcome'
import { plain } from '@shared/engine/text/phrase'
import { hitOf, struckOut } from '@shared/journal/hits'
import { ruleSet } from '@shared/rules/games'
import { attacked } from '@shared/rules/lucky-stars/combat/attack-outcomes'
import { readWeapons } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { tested } from '@shared/rules/saga-machine/dice/test-outcomes'
import { newCampaign } from '../fixtures/campaigns'

const [SAGA, STARS] = ['saga-machine', 'these-lucky-stars']

// In Saga Machine a thug has +8 against TN 10, so a 1 misses, and a 2 leaves Wound 4.
const SHEETS = {
  [SAGA]: {
    thug: {
      skills: [{ name: 'Projectiles', rank: 3, stat: 'dex' }],
      weapons: [{ name: 'Gun', stat: 'dex', skill: 'Projectiles', damage: 4, type: 'pi' }],
    },
    hero: { overrides: { health: 12 } },
  },
  [STARS]: {
    thug: { attributes: { dex: 2 }, weapons: readWeapons('Gun DEX+1') },
    hero: { level: 6, armor: { def: 4 } },
  },
}

/** Odo and Kit against thugs, who have the turn. */
async function brawl(rules, { count = 6, thug = {}, hero = {}, minion = true, initiative = [1, 1, 1, 1, 5, 5] } = {}) {
  const gm = await newCampaign(rules)
  const sheets = SHEETS[rules]
  const odo = await gm.add('Odo', { sheet: { ...sheets.hero, ...hero } })
  const kit = await gm.add('Kit', { sheet: { ...sheets.hero, ...hero } })
  const thugs = { name: 'Thug', minion, sheet: { ...sheets.thug, ...thug } }
  gm.dice.load({ defense: Array(count + 2).fill(5), initiative })
  await gm.send('startEncounter', { who: [odo, kit], groups: [{ ...thugs, count }] })

  const id = (n) => gm.named(`Thug ${n}`).id
  const ids = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => id(from + i))
  const grammar = await ruleSet(rules).grammar()
  const read = (typed) => parseAnyCommand(typed, { world: gm.world, grammar, roster: [], selected: [] })
  return {
    ...{ gm, odo, kit, id, ids, read, grammar },
    reinforce: (more, changes) => gm.send('joinEncounter', { groups: [{ ...thugs, count: more, ...changes }] }),
    groups: () =>
      [...groupsAmong([...gm.records.characters.values()]).values()].map((group) => group.map(({ name }) => name)),
    summaries: () => gm.records.feed.filter(({ type }) => type === groupAttacked.type).map(({ text }) => plain(text)),
    attack: (who = [odo]) => gm.send('groupAttack', { attackers: ids(1, count), weapon: 'Gun', who }),
    async type(typed) {
      const [{ request }] = read(typed).parses
      await gm.send(request.name, request.input)
    },
  }
}

describe.each([SAGA, STARS])('%s', (rules) => {
  test('four copies are a group through a rename, a death and reinforcements, but not across sides', async () => {
    const { gm, id, groups, reinforce } = await brawl(rules, { count: 3 })
    expect(groups()).toEqual([])
    await reinforce(2)
    await gm.send('kill', { who: [id(1)] })
    await gm.send('editCharacter', { who: id(2), change: { name: 'Scarface' } })
    expect(groups()).toEqual([['Thug 1', 'Scarface', 'Thug 3', 'Thug 4', 'Thug 5']])
    await gm.send('editCharacter', { who: id(3), change: { side: 'ally' } })
    await reinforce(2, { concealed: true })
    expect(groups()).toEqual([['Thug 1', 'Scarface', 'Thug 4', 'Thug 5']])
    await gm.send('editCharacter', { who: id('A'), change: { concealed: false } })
    expect(groups()).toEqual([['Thug 1', 'Scarface', 'Thug 4', 'Thug 5', 'Thug 6']])
  })

  test('one step ends the whole group’s turn, and not that of hidden copies or of an unfolded group', async () => {
    const { gm, ids, id, reinforce } = await brawl(rules)
    await reinforce(1, { concealed: true })
    await reinforce(2)
    await gm.send('handTurn', { who: id(2) })
    await gm.send('nextTurn', { withGroup: true, unfolded: ['enemy seen thug'] })
    expect(gm.records.encounter.acted).toEqual([id(2)])
    if (gm.turn !== 'Thug 1') await gm.send('handTurn', { who: id(1) })
    await gm.send('nextTurn', { withGroup: true })
    expect(gm.records.encounter.acted.toSorted()).toEqual(ids(1, 8))
    expect(gm.records.undo).toBe('End the turn of 7 Thugs')
  })

  test('a group attack spends what each attack would, keeps the turn, and is one undo step', async () => {
    const sturdy = { hero: rules === SAGA ? { overrides: { health: 200 } } : { level: 20, armor: { def: 200 } } }
    const [group, single] = [await brawl(rules, sturdy), await brawl(rules, sturdy)]
    const before = group.gm.rows()
    await group.attack()
    await single.gm.send('attack', { attacker: single.id(1), weapon: 0, who: [single.odo] })
    const { ap, spent } = single.gm.named('Thug 1').state
    for (const id of group.ids(1, 6))
      expect(group.gm.character(id).state).toMatchObject({ ap, ...(spent && { spent }) })
    expect(group.gm.turn).toBe('Thug 1')
    await group.gm.call('undo')
    expect(group.gm.rows()).toEqual(before)
  })

  test('targets share the attacks evenly, and striking one out leaves the other’s as they were', async () => {
    const { gm, odo, kit, attack, grammar } = await brawl(rules, { count: 5 })
    gm.dice.load({ attack: Array(20).fill(1), defense: Array(20).fill(5) })
    await attack([odo, kit])
    const shares = () => outcomesOf(groupAttacked, gm.records.feed).map(({ target, attacks }) => [target, attacks])
    expect(shares()).toEqual([
      [odo, 3],
      [kit, 2],
    ])
    const line = gm.records.feed.at(-2)
    const command = await gm.call('readCommand', { line: line.id, who: [odo, kit] })
    await gm.call('amend', struckOut(hitOf(grammar.hits, command, line)))
    expect(shares()).toEqual([[kit, 2]])
  })

  test('typed: one attacks several, and a group that is too small names only those whom it reaches', async () => {
    const { odo, kit, ids, read } = await brawl(rules)
    const requests = (typed) => read(typed).parses.map(({ label, request }) => [label, request.input.who])
    expect(requests('thug 1 attacks party with gun')).toEqual([['Thug 1 attacks Odo and Kit with Gun', [odo, kit]]])
    expect(requests('thug 1 attacks thugs with gun')[0][1]).toEqual(ids(2, 6))
    expect(requests('thug 1 attacks thug 2-4 with gun')).toEqual([[expect.any(String), ids(2, 4)]])
    expect(requests('1 thug attacks party with gun')).toEqual([['1 Thug attacks Odo with Gun', [odo]]])
  })

  test('typed: a group takes cover in one step, but for the dead', async () => {
    const { gm, id, ids, read } = await brawl(rules, { count: 4 })
    await gm.send('kill', { who: [id(4)] })
    const [{ request }] = read('thug 1-4 take cover').parses.concat(read('thug 1-4 partial cover').parses)
    const effects = () => ids(1, 4).map((one) => gm.character(one).state.effects.length)
    await gm.send(request.name, request.input)
    expect([effects(), gm.turn]).toEqual([[1, 1, 1, 0], 'Thug 1'])
    await gm.call('undo')
    expect(effects()).toEqual([0, 0, 0, 0])
    await expect(gm.send('groupAction', { ...request.input, who: [id(4)] })).rejects.toThrow('of no use to any of them')
  })

  test('typed: groups, counts, ranges and several targets', async () => {
    const { gm, id, ids, read, reinforce } = await brawl(rules, { count: 12 })
    await reinforce(2, { concealed: true })
    await gm.send('kill', { who: [id(12)] })
    await gm.send('editCharacter', { who: id(11), change: { name: 'Scarface' } })
    const label = (typed) => read(typed).parses[0]?.label ?? read(typed).problem
    expect(label('thugs attack odo')).toBe('11 Thugs attack Odo with Gun')
    expect(label('4 thugs attack odo with gun')).toBe('4 Thugs attack Odo with Gun')
    expect(label('1 thug attacks odo')).toBe('1 Thug attacks Odo with Gun')
    expect(label('thug 2-4 attack odo and kit')).toBe('3 Thugs attack Odo and Kit with Gun')
    expect(label('thugs attack the party')).toBe('11 Thugs attack Odo and Kit with Gun')
    expect(label('20 thugs attack odo')).toBe('Only 11 of them can attack.')
    expect(label('0 thugs attack odo')).toMatch(/^The number who attack must be/)
    expect(label('thugs attack zed')).toBe('Nobody here is called “zed”.')
    expect(label('thugs attack odo with harpoon')).toBe('They have no weapon called “harpoon”.')
    expect(label('thugs attack thugs')).toBe('They cannot attack themselves. Name another target.')
    for (const range of ['thug 1-4', 'thugs 1–4', 'thug 4-1', 't1-4', 'thug 1 to 4', 'thug 1-2 and thug 3-4']) {
      expect(
        read(`${range} 10 burn`).parses.map(({ request }) => request.input.who),
        range,
      ).toEqual([ids(1, 4)])
    }
    expect(read('thug 20-24 10 burn').parses).toEqual([])
  })

  test('each copy uses its own ammunition, and they reload together', async () => {
    const [gun] = SHEETS[rules].thug.weapons
    const loaded = rules === SAGA ? { shots: 1 } : { ammo: 4 }
    const { gm, ids, read, type } = await brawl(rules, { thug: { weapons: [{ ...gun, ...loaded }] } })
    gm.dice.load({ attack: Array(20).fill(1), defense: Array(20).fill(5), supply: Array(9).fill(1) })
    await type('4 thugs attack odo with gun')
    expect(read('3 thugs attack odo with gun').parses[0].request.input.attackers).toEqual([...ids(5, 6), ...ids(1, 1)])
    await type('thugs relo')
    expect([gm.records.undo, gm.turn]).toEqual(['Reload Gun for 4 Thugs', 'Thug 1'])
    await expect(gm.send('groupReload', { who: ids(1, 6), weapon: 'Gun' })).rejects.toThrow('None of them can reload')
  })

  test('those who have not attacked yet are the next to', async () => {
    const { gm, ids, read, type } = await brawl(rules)
    gm.dice.load({ attack: Array(20).fill(1), defense: Array(20).fill(5) })
    await type('4 thugs attack odo')
    expect(read('thugs attack kit').parses[0].request.input.attackers).toEqual(ids(5, 6))
  })

  test('every roll of thirty attacks reaches the page, even after a restart', async () => {
    const hero = rules === SAGA ? { overrides: { health: 900 } } : { level: 20, armor: { def: 900 } }
    const { gm, attack } = await brawl(rules, { count: 30, hero })
    gm.dice.load({ attack: Array(60).fill(5) })
    await attack()
    gm.restart()
    await gm.call('listCampaigns')
    expect(outcomesOf(rules === SAGA ? tested : attacked, gm.records.feed)).toHaveLength(30)
  })
})

describe('Saga Machine', () => {
  test('the attacks stop when the target is down, and the summary tells each injury', async () => {
    const { gm, attack, summaries } = await brawl(SAGA)
    gm.dice.load({ attack: [2, 1, 3, 2, 9, 9], collapse: [10] }, ['2♠'])
    await attack()
    expect(summaries()).toEqual(['4 attack Odo: 3 hit, Wounds 4, 5, Grave Wound 4, Dying · 2 hold back'])
    expect(gm.dice.rolls.attack).toEqual([9, 9])
    expect(gm.records.undo).toBe('4 attacks on Odo')
  })

  test('the stunned, the fled and the fallen do not attack', async () => {
    const { gm, id, attack } = await brawl(SAGA)
    await gm.send('addCondition', { who: [id(2)], kind: 'stunned' })
    await gm.send('withdraw', { who: [id(3)], how: 'fled' })
    await gm.send('kill', { who: [id(4)] })
    gm.dice.load({ attack: [1, 1, 1] })
    await attack()
    expect(outcomesOf(tested, gm.records.feed).map(({ who }) => who)).toEqual([id(1), id(5), id(6)])
  })

  test('amending one roll keeps the others, and those who held back then attack', async () => {
    const { gm, attack, summaries } = await brawl(SAGA, { count: 5 })
    gm.dice.load({ attack: [2, 3, 2], collapse: [10] }, ['2♠'])
    await attack()
    const line = gm.records.feed.filter(({ type }) => type === tested.type)[1]
    gm.dice.load({ attack: [1, 1, 1] })
    await gm.call('amend', { commandId: line.commandId, overrides: { [overrideKey(line.data.key)]: { boons: -1 } } })
    expect(summaries()).toEqual(['5 attack Odo: 2 hit, Wounds 4, 4'])
    expect(gm.turn).toBe('Thug 1')
  })

  test('the summary of one attack still reads as a sentence', async () => {
    const { gm, attack, summaries } = await brawl(SAGA)
    gm.dice.load({ attack: [2, 2, 2, 2], collapse: [10] }, ['2♠'])
    await attack()
    await attack()
    expect(summaries().at(-1)).toMatch(/^1 attack on Odo: /)
  })

  test('a real deck is asked for in the middle, and nothing happens until it is answered', async () => {
    const { gm, odo, attack, summaries } = await brawl(SAGA)
    await gm.send('changeSettings', { dice: { realDeck: true } })
    gm.dice.load({ attack: [2, 2, 2], collapse: [10] })
    await attack()
    expect([gm.records.question.asks[0].kind, gm.character(odo).state.injuries]).toEqual(['card', []])
    await gm.answer({ [gm.records.question.asks[0].key]: '2♠' })
    expect(summaries()).toEqual(['3 attack Odo: 3 hit, Wounds 4, 4, Grave Wound 4, Dying · 3 hold back'])
  })

  test('the odds come close to those worked out by hand', async () => {
    // Against TN 16, an 8 or better hits, and any hit drops a target of Health 4.
    const { gm, odo, ids } = await brawl(SAGA, { count: 4, hero: { overrides: { health: 4 } } })
    await gm.send('editCharacter', {
      who: odo,
      change: { state: { defenseRoll: { die: 5, defense: 16, willpower: 9 } } },
    })
    const attack = { attackers: ids(1, 4), weapon: 'Gun', who: [odo], terms: {} }
    const { hits, drop } = [...groupOdds(ruleSet(SAGA), sourceOf(gm.records), attack)].at(-1).get(odo)
    expect(drop).toBeCloseTo(1 - 0.7 ** 4, 1)
    expect(hits).toBeCloseTo(1 - 0.7 ** 4, 1)
  })
})

describe('These Lucky Stars', () => {
  const initiatives = (gm, ids) => ids.map((id) => gm.character(id).state.initiative)

  test('minions share one Initiative, and their reinforcements take it', async () => {
    const { gm, ids, reinforce } = await brawl(STARS, { count: 4 })
    await reinforce(2)
    expect(initiatives(gm, ids(1, 6))).toEqual(Array(6).fill(12))
  })

  test('others roll their own, end their turns only with those next to them, and can be made to share', async () => {
    const initiative = [3, 3, 1, 1, 5, 5, 4, 4, 2, 1, 2, 2]
    const { gm, id, ids } = await brawl(STARS, { count: 4, minion: false, initiative })
    expect(initiatives(gm, ids(1, 4))).toEqual([12, 10, 5, 6])
    await gm.send('nextTurn', { withGroup: true })
    expect([gm.records.encounter.acted, gm.turn]).toEqual([ids(1, 2), 'Odo'])
    await gm.send('groupInitiative', { who: id(3), shared: true })
    expect([initiatives(gm, ids(1, 4)), gm.turn]).toEqual([[12, 12, 12, 12], 'Odo'])
    gm.dice.load({ initiative: [1, 1, 2, 2, 3, 3, 4, 4] })
    await gm.send('groupInitiative', { who: id(3), shared: false })
    expect(initiatives(gm, ids(1, 4))).toEqual([4, 6, 8, 10])
  })

  test('the AP of a group attack is not given back as each copy’s turn ends', async () => {
    const { gm, id, attack } = await brawl(STARS)
    gm.dice.load({ attack: Array(12).fill(1), defense: Array(12).fill(5) })
    await attack()
    await gm.send('nextTurn', { withGroup: true })
    expect(gm.character(id(6)).state).toMatchObject({ ap: 2, spent: 2 })
  })

  test('a player’s own defense dice and the wound are asked for as they come', async () => {
    const { gm, odo, attack, summaries } = await brawl(STARS, { count: 4 })
    await gm.send('changeSettings', { dice: { mode: 'players', kinds: { defense: true } } })
    gm.dice.load({ attack: [5, 5, 1, 1, 1, 1, 1, 1], damage: [7] })
    await attack()
    const asked = []
    for (let ask; (ask = gm.records.question?.asks[0]);) {
      asked.push(ask.purpose ?? ask.type)
      const answer = ask.kind === 'roll' ? { faces: [2, 2] } : { type: 'contusion', severity: 'minor' }
      await gm.answer({ [ask.key]: answer })
    }
    expect(asked).toEqual(['defense', 'wound', 'defense', 'defense', 'defense'])
    expect(summaries()).toEqual(['4 attack Odo: 1 hit, 2 VIT lost, Minor contusion'])
    expect(gm.character(odo).state.wounds).toHaveLength(1)
  })
})

test.each([
  ['Thug', 'Thugs'],
  ['Sentry', 'Sentries'],
  ['Dire Wolf', 'Dire Wolves'],
  ['Boss', 'Bosses'],
  ['Crewman', 'Crewmen'],
  ['Shaman', 'Shamans'],
  ['Bailiff', 'Bailiffs'],
  ['Hound of War', 'Hounds of War'],
  ['Guards', 'Guards'],
  ['Иван', 'Иван'],
])('several of %s are %s', (one, several) => expect(pluralOf(one)).toBe(several))
