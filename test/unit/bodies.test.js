import { describe, expect, test } from 'vitest'
import { triageList } from '@shared/api/triage-list'
import { CLOSE_UPS_OF } from '@shared/art/close-ups'
import { bodyMarkOf } from '@shared/art/figures'
import { PART_IDS } from '@shared/art/parts'
import { BODIES } from '@shared/engine/bodies'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { outcomesOf } from '@shared/engine/outcome'
import { plain } from '@shared/engine/text/phrase'
import { knownCharacter } from '@shared/players/known'
import { conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { standing as starsStanding } from '@shared/rules/lucky-stars/conditions/standing'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { newWound, woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import { bestiary } from '@shared/rules/saga-machine/bestiary'
import { cardTitle } from '@shared/rules/saga-machine/bodies/card-titles'
import { faceWords, printed } from '@shared/rules/saga-machine/deck/card-face'
import { effectOfCard, WOUND_CARD_IDS } from '@shared/rules/saga-machine/deck/cards'
import { tested } from '@shared/rules/saga-machine/dice/test-outcomes'
import { armorLeft, defense, health, standing } from '@shared/rules/saga-machine/sheet/scores'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { simulate, snapshotAt } from '../fixtures/downtime'

const offers = (gm, who) => gm.world.rules.treatments(gm.world, who)
const setBody = (gm, who, body) => gm.send('editCharacter', { who, what: 'body', change: { sheet: { body } } })

const restFor = (gm, days) => gm.send('advanceDays', { days })

async function planFor(gm) {
  const edit = planForMe(simulate(snapshotAt(gm)))
  await gm.send('editPlan', edit)
  return edit.put
}

test.each(BODIES)('a %s has a place on its figure and a drawing for every part', (body) => {
  for (const part of PART_IDS) {
    expect(bodyMarkOf({ part, body }).ring).not.toContain('NaN')
    expect(CLOSE_UPS_OF[body][part].length).toBeGreaterThan(0)
  }
})

describe('Saga Machine', () => {
  const MECHANIC = { stats: { dex: 6 }, skills: [{ name: 'Trade', specialisation: 'Mechanic', stat: 'dex', rank: 2 }] }
  const ROVER = { body: 'vehicle', vehicle: { size: 1, handling: -1, crewRating: 6 }, armor: { armor: 4 } }
  const WASP = { name: 'Wasp', stat: 'dex', skill: 'Projectiles', damage: 5, type: 'pi', hands: 1 }

  test('a card has the same effects on every body, under a title that no other card has', () => {
    for (const body of BODIES) {
      expect(new Set(WOUND_CARD_IDS.map((card) => cardTitle(card, body))).size).toBe(52)
      for (const card of WOUND_CARD_IDS) expect(printed({ card, body }).lasting).toEqual(printed({ card }).lasting)
    }
    expect(faceWords({ card: 'Q♦', body: 'beast' })).toBe('Tests that need this paw fail without a roll.')
    expect(faceWords({ card: '5♦', body: 'machine' })).toBe('Nothing more: a machine does not panic.')
  })

  test('a vehicle of Size 1 and Handling ⊖ has Health 30 and TN 8, and a critical hit flips no card', async () => {
    const gm = await newCampaign()
    const skills = [{ name: 'Projectiles', stat: 'dex', rank: 2 }]
    const ada = await gm.add('Ada', { sheet: { stats: { str: 4, dex: 6 }, skills, weapons: [WASP] } })
    const rover = await gm.add('Rover', { side: 'enemy', sheet: ROVER })
    await gm.send('startEncounter', { who: [ada, rover] })
    expect([health(gm.character(rover)), gm.character(rover).state.defenseRoll.defense]).toEqual([30, 8])

    gm.dice.load({ attack: [9, 8] })
    await gm.send('attack', { attacker: ada, weapon: 0, who: [rover] })
    expect(outcomesOf(tested, gm.records.feed).at(-1)).toMatchObject({ total: 16, result: 'critical success' })
    expect(gm.character(rover).state).toMatchObject({ injuries: [{ kind: 'grave', value: 9, card: null }], panics: [] })
    expect(armorLeft(gm.character(rover))).toBe(3)
    expect(gm.records.campaign.props.discards).toEqual([])
    await expect(gm.send('react', { who: rover, reaction: 'dodge' })).rejects.toThrow('Rover is a vehicle')
  })

  test('a vehicle ignores fatigue and toxins, and is out at Health with no Dying', async () => {
    const gm = await newCampaign()
    const rover = await gm.add('Rover', { sheet: ROVER })
    for (const type of ['fat', 'tox']) await gm.send('damage', { who: [rover], amount: 9, type })
    expect(gm.character(rover).state.injuries).toEqual([])
    await gm.send('damage', { who: [rover], amount: 70, type: 'sm' })
    expect(standing(gm.character(rover))).toBe('out')
    expect(gm.character(rover).state.conditions).toEqual([])
    expect(knownCharacter(gm.world, rover).health).toBe('Stopped')
  })

  test('a pilot takes the Handling, and unnamed crew roll d10 + Crew Rating', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada', {
      sheet: { stats: { spd: 7 }, skills: [{ name: 'Vehicles', stat: 'spd', rank: 3 }] },
    })
    const rover = await gm.add('Rover', { sheet: ROVER })
    const totalBy = async (pilot) => {
      gm.dice.load({ test: [9, 4] })
      await gm.send('pilot', { vehicle: rover, pilot })
      return outcomesOf(tested, gm.records.feed).at(-1).total
    }
    expect([await totalBy(ada), await totalBy(rover)]).toEqual([4 + 7 + 3, 4 + 6])
  })

  test('a vehicle’s gun is fired at d10 + Crew Rating, however much Str it needs', async () => {
    const gm = await newCampaign()
    const rover = await gm.add('Rover', { sheet: { ...ROVER, weapons: [{ ...WASP, damage: 12 }] } })
    const ada = await gm.add('Ada')
    gm.dice.load({ attack: [2, 1], defense: [10] })
    await gm.send('attack', { attacker: rover, weapon: 0, who: [ada] })
    expect(outcomesOf(tested, gm.records.feed).at(-1)).toMatchObject({ faces: [2], total: 8 })
  })

  test('a drone’s card suits it, and offers no Panic', async () => {
    const gm = await newCampaign()
    const drone = await gm.add('Drone', { sheet: { body: 'machine' } })
    gm.dice.load({}, ['J♣'])
    await gm.send('damage', { who: [drone], amount: 3, type: 'pi', critical: true })
    expect(gm.character(drone).state).toMatchObject({
      injuries: [{ subject: 'Shattered Lens' }],
      effects: [{ title: 'Shattered Lens', traits: effectOfCard('J♣').traits }],
      panics: [],
    })
    await expect(gm.send('test', { who: [drone], test: 'Panic-10' })).rejects.toThrow('does not panic')
  })

  test('changing a body renames its cards but not the GM’s own names, and changing back restores everything', async () => {
    const gm = await newCampaign()
    const effects = [effectOfCard('10♥'), { ...effectOfCard('8♠'), title: 'Old break' }]
    const injuries = [{ kind: 'grave', value: 3, card: '10♥', subject: 'Broken Foot' }]
    const rex = await gm.add('Rex', { state: { effects, injuries } })
    await gm.send('startEncounter', { who: [rex] })
    const before = gm.rows().characters
    await setBody(gm, rex, 'beast')
    const { state } = gm.character(rex)
    expect([...state.effects.map(({ title }) => title), state.injuries[0].subject]).toEqual([
      'Broken Paw',
      'Old break',
      'Broken Paw',
    ])
    await setBody(gm, rex, 'vehicle')
    expect(gm.character(rex).state.defenseRoll.defense).toBe(defense(gm.character(rex)))
    await setBody(gm, rex, 'person')
    expect(gm.rows().characters.map((row) => JSON.parse(row))).toEqual(before.map((row) => JSON.parse(row)))
  })

  async function workshop() {
    const gm = await newCampaign()
    const ada = await gm.add('Ada', { sheet: MECHANIC })
    const injuries = [
      { kind: 'wound', value: 5 },
      { kind: 'grave', value: 3 },
    ]
    const drone = await gm.add('Drone', {
      sheet: { body: 'machine' },
      state: { injuries, effects: [effectOfCard('Q♣')] },
    })
    const rover = await gm.add('Rover', { sheet: ROVER, state: { injuries } })
    const values = (who) => gm.character(who).state.injuries.map(({ value }) => value)
    return { gm, ada, drone, rover, values }
  }

  test('a repair takes an hour, and lowers one injury by the margin, at least 1', async () => {
    const { gm, ada, rover, values } = await workshop()
    const { minute } = gm.records.campaign
    const repair = (face) => {
      gm.dice.load({ test: [face] })
      return gm.send('repair', { medic: ada, who: rover, fault: gm.character(rover).state.injuries[0].id })
    }
    await repair(1)
    expect(values(rover)).toEqual([5, 3])
    await repair(2)
    expect(values(rover)).toEqual([4, 3])
    await repair(5)
    expect(values(rover)).toEqual([1, 3])
    expect(gm.records.campaign.minute).toBe(minute + 180)
  })

  test('machines are offered repairs and no medicine, and a vehicle treats nobody', async () => {
    const { gm, ada, drone, rover } = await workshop()
    expect(offers(gm, drone).map(({ action, terms }) => `${action}: ${terms}`)).toEqual([
      'Repair: Trade (Mechanic)-10, 1 hour',
      'Repair: Trade (Mechanic)-10, 1 hour',
      'Repair: Trade (Mechanic)-10, 8 hours',
    ])
    expect(offers(gm, drone)[0].options.map(({ medic }) => medic)).toEqual([ada, drone])
    expect(offers(gm, drone)[0].options[0].odds).toBeCloseTo(0.9)
    const { injuries, effects } = gm.character(drone).state
    const medicine = 'Drone is a machine, and is repaired instead of healed.'
    await expect(gm.send('firstAid', { medic: ada, who: drone, injury: injuries[0].id })).rejects.toThrow(medicine)
    await expect(gm.send('surgery', { medic: ada, who: drone, effect: effects[0].id })).rejects.toThrow(medicine)
    await expect(gm.send('repair', { medic: rover, who: drone, fault: injuries[0].id })).rejects.toThrow(
      'cannot treat anyone',
    )
  })

  test('a beast is neither medic nor mechanic', async () => {
    const { gm, ada, drone } = await workshop()
    const bo = await gm.add('Bo', { state: { injuries: [{ kind: 'grave', value: 4 }] } })
    await setBody(gm, ada, 'beast')
    const medics = [bo, drone]
      .flatMap((who) => offers(gm, who))
      .flatMap(({ options }) => options.map(({ medic }) => medic))
    expect(new Set(medics)).toEqual(new Set([bo, drone]))
    expect((await planFor(gm)).map(({ medic }) => medic)).not.toContain(ada)
    const injury = gm.character(bo).state.injuries[0].id
    await expect(gm.send('firstAid', { medic: ada, who: bo, injury })).rejects.toThrow(
      'Ada is a beast, and cannot treat',
    )
  })

  test('the demo’s drone and the starter machines leak', async () => {
    const gm = await demoCampaign()
    const starters = bestiary.filter(({ sheet }) => sheet.body === 'machine')
    await gm.send('joinEncounter', { groups: starters.map(({ name, sheet }) => ({ name, sheet, count: 1 })) })
    const machines = () => [...gm.records.characters.values()].filter(({ sheet }) => sheet.body === 'machine')
    await gm.send('addCondition', { who: machines().map(({ id }) => id), kind: 'bleeding', type: 'fat' })
    while (gm.records.encounter.round < 2) await gm.send('nextTurn')
    expect(machines().map(({ state }) => state.injuries)).toMatchObject(Array(3).fill([{ subject: 'Leak', value: 1 }]))
  })

  test('rest mends no machine, and Plan for me plans repairs and nothing else', async () => {
    const { gm, drone, rover, values } = await workshop()
    await restFor(gm, 5)
    expect([values(drone), values(rover)]).toEqual([
      [5, 3],
      [5, 3],
    ])
    const blocks = await planFor(gm)
    expect(blocks.map(({ kind, who }) => [kind, who]).sort()).toEqual([
      ['repair', drone],
      ['repair', rover],
    ])
    expect(blocks.map(({ medic }) => medic)).not.toContain(rover)
    await restFor(gm, Math.max(...blocks.map(({ days }) => days)))
    expect([values(drone), values(rover), gm.character(drone).state.effects]).toEqual([[], [], []])
  })

  test('a mechanic who gives the day to major surgery repairs nothing', async () => {
    const { gm, ada, rover, values } = await workshop()
    const bo = await gm.add('Bo', { state: { effects: [effectOfCard('Q♣')] } })
    const surgery = { kind: 'surgery', who: bo, target: gm.character(bo).state.effects[0].id, medic: ada, day: 1 }
    await gm.send('editPlan', { label: 'Both', put: [surgery, { kind: 'repair', who: rover, medic: ada, day: 1 }] })
    gm.dice.load({ surgery: [10], care: [10, 10] })
    await restFor(gm, 1)
    expect([gm.character(bo).state.effects, values(rover)]).toEqual([[], [5, 3]])
  })

  test('a mechanic’s eight hours a day are shared by all their patients', async () => {
    const { gm, ada, drone, rover, values } = await workshop()
    const block = (who) => ({ kind: 'repair', who, medic: ada, day: 1, days: 3 })
    await gm.send('editPlan', { label: 'Repairs', put: [block(rover), block(drone)] })
    gm.dice.load({ care: [10, 10, 2, 2, 2, 1, 1, 1] })
    await restFor(gm, 1)
    expect([values(rover), values(drone)]).toEqual([[], [2, 3]])
  })
})

describe('These Lucky Stars', () => {
  const BO = { level: 5, attributes: { agi: 1, fort: 1 }, armor: { def: 3 } }
  const CAR = { body: 'vehicle', spaces: 2, level: 8, armor: { def: 5 } }

  async function road() {
    const gm = await newCampaign('these-lucky-stars')
    const [bo, car] = [await gm.add('Bo', { sheet: BO }), await gm.add('Car', { sheet: CAR })]
    const defAndVit = (who) => [gm.character(who).state.def, gm.character(who).state.vit]
    return { gm, bo, car, defAndVit }
  }

  test('a 2-space car hits a wall at 100 ft a round for 12, and Bo braces to take 6', async () => {
    const { gm, bo, car, defAndVit } = await road()
    gm.dice.load({ amount: [4, 5], test: [4, 4] })
    await gm.send('collide', { vehicle: car, feet: 100, occupants: [bo], solid: true })
    await gm.answer({ [gm.records.question.asks[0].key]: { type: 'contusion' } })
    expect(defAndVit(bo)).toEqual([4, 2])
    expect(defAndVit(car)).toEqual([3, 2])
    expect(gm.character(car).state.wounds.map(woundName)).toEqual(['Minor caved panel'])
  })

  test('a dodge is AGI against 6 + speed + spaces to clear; who fails is hit and Prone, and the larger car is unharmed', async () => {
    const { gm, bo, car, defAndVit } = await road()
    const ram = (dodge) => {
      gm.dice.load({ amount: [1, 2], test: dodge })
      return gm.send('collide', { vehicle: car, feet: 40, struck: [bo], spacesToClear: 2 })
    }
    await ram([3, 4])
    expect(defAndVit(bo)).toEqual([5, 3])
    await ram([3, 3])
    expect([defAndVit(bo), defAndVit(car)]).toEqual([
      [2, 3],
      [5, 4],
    ])
    expect(conditionsOf(gm.character(bo))).toEqual(['prone'])
  })

  test('a bot stops at 0 VIT with a wound that suits it, and is never Bleeding, Dying or Stressed', async () => {
    const gm = await newCampaign('these-lucky-stars')
    const bot = await gm.add('Bot', { side: 'enemy', sheet: { ...BO, body: 'machine' } })
    await gm.send('addCondition', { who: [bot], kind: 'confused' })
    await expect(gm.send('addCondition', { who: [bot], kind: 'frightened' })).rejects.toThrow('never Frightened')
    await gm.send('damage', { who: [bot], amount: 40, blow: 'slash' })
    const after = gm.world.character(bot)
    expect([starsStanding(after), after.state.dead, stressTotal(after)]).toEqual(['out', null, 0])
    expect(after.state.wounds.map(woundName)).toEqual(['Major leak'])
    expect(conditionsOf(after)).toEqual(['confused', 'unconscious'])
  })

  async function garage(supplies = [{ name: 'Tech kit', die: 8 }]) {
    const gm = await newCampaign('these-lucky-stars')
    const ada = await gm.add('Ada', { sheet: { attributes: { kno: 6 } }, state: { supplies, kit: 12 } })
    const state = { vit: 0, wounds: [newWound({ type: 'fracture' })] }
    const bot = await gm.add('Bot', { sheet: { ...BO, body: 'machine' }, state })
    const car = await gm.add('Car', { sheet: CAR, state: { vit: 3, kit: 12 } })
    return { gm, ada, bot, car }
  }

  test('a bot’s VIT and wounds are repaired singly: an hour, a tech kit’s supply die, and KNO against 15', async () => {
    const { gm, ada, bot } = await garage()
    const { minute } = gm.records.campaign
    expect(offers(gm, bot).map(({ need }) => plain(need))).toEqual(['VIT 0 of 3', 'Minor frame crack'])
    gm.dice.load({ supply: [3, 6], test: [4, 4, 4, 5] })
    await gm.send('repair', { medic: ada, who: bot, fault: 0 })
    expect(gm.character(bot).state.vit).toBe(0)
    await gm.send('repair', { medic: ada, who: bot, fault: 0 })
    expect(gm.character(bot).state).toMatchObject({ vit: 1, wounds: [{ type: 'fracture' }] })
    expect(gm.character(ada).state.supplies).toEqual([{ name: 'Tech kit', die: 6 }])
    expect(gm.records.campaign.minute).toBe(minute + 120)
  })

  test('a vehicle needs a repair kit, which triage offers to give, and dresses nobody', async () => {
    const { gm, ada, bot, car } = await garage()
    const [{ blocked, remedy }] = offers(gm, car)
    expect(blocked).toBe('Ada has no repair kit.')
    await gm.send(remedy.options[0].request.name, remedy.options[0].request.input)
    expect(offers(gm, car)[0].blocked).toBe(null)

    await gm.send('addWound', { who: [ada], wound: { type: 'sprain' } })
    const woundOf = (who) => gm.character(who).state.wounds[0].id
    expect(offers(gm, ada)[0].options.map(({ medic }) => medic)).toEqual([ada])
    await expect(gm.send('dress', { medic: car, who: ada, wound: woundOf(ada) })).rejects.toThrow('cannot treat anyone')
    await gm.send('editCharacter', { who: bot, what: 'VIT', change: { state: { vit: 1 } } })
    await expect(gm.send('dress', { medic: ada, who: bot, wound: woundOf(bot) })).rejects.toThrow('repaired instead')
  })

  test('rest restores no bot, and Plan for me plans repairs and no dressing', async () => {
    const { gm, ada, bot, car } = await garage([{ name: 'Tech kit', die: 12 }])
    await restFor(gm, 3)
    expect([gm.character(bot).state.vit, gm.character(car).state.vit]).toEqual([0, 3])
    expect((await planFor(gm)).map(({ kind, who, medic }) => [kind, who, medic])).toEqual([['machineRepair', bot, ada]])
    gm.dice.load({ supply: [9, 9, 9, 9], repair: Array(8).fill(5) })
    await restFor(gm, 1)
    expect(gm.character(bot).state).toMatchObject({ vit: 3, wounds: [] })
  })
})

describe.each([
  ['saga-machine', { injuries: [{ kind: 'wound', value: 4 }] }],
  ['these-lucky-stars', { vit: 1 }],
])('%s', (rules, state) => {
  const heal = { kind: 'heal', amount: { plus: 1 } }
  const SLOW = { name: 'Tonic', steps: [{ kind: 'effect', effect: { title: 'Tonic', timing: { atTheEnd: [heal] } } }] }

  async function party() {
    const gm = await newCampaign(rules)
    const items = [{ name: 'Salve', steps: [heal] }, SLOW]
    const sheet = (body) => ({ body, ...(state.vit && { level: 6 }) })
    const add = (name, body) => gm.add(name, { sheet: sheet(body), state: { ...state, items } })
    return { gm, ada: await add('Ada', 'person'), rover: await add('Rover', 'vehicle') }
  }

  test('medicine, quick or slow, is neither given to a vehicle nor by one, and triage offers neither', async () => {
    const { gm, ada, rover } = await party()
    for (const place of [0, 1]) {
      const use = (actor, who) =>
        gm.send('useItem', { actor, item: gm.character(actor).state.items[place].id, who: [who] })
      await expect(use(ada, rover)).rejects.toThrow('repaired instead of healed')
      await expect(use(rover, ada)).rejects.toThrow('cannot treat anyone')
    }
    const uses = triageList(gm.world).filter(({ action }) => action === 'Use')
    expect(uses.map(({ patient, options }) => [patient, options.map(({ medic }) => medic)])).toEqual([
      [ada, [ada]],
      [ada, [ada]],
    ])
  })

  test('a starving party’s vehicle does not starve, but it can burn', async () => {
    const { gm, ada, rover } = await party()
    const befall = (name, who) => {
      const hazard = gm.world.rules.actions.hazards.find((one) => one.name === name)
      return gm.send('befall', { who, name, steps: hazard.steps(2) })
    }
    const titles = (who) => gm.character(who).state.effects.map(({ title }) => title)
    await befall('Starving', [ada, rover])
    await expect(befall('Starving', [rover])).rejects.toThrow('Rover is a vehicle, and untouched by that.')
    await befall('On fire', [rover])
    expect([titles(ada), titles(rover)]).toEqual([['Starving'], ['On fire']])
  })
})
