import { lexer } from 'marked'
import { describe, expect, test } from 'vitest'
import { Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { Simulation } from '@shared/downtime/simulation'
import { Field } from '@shared/fight-forecast/field'
import { ordersSchema } from '@shared/fight-forecast/fight'
import { figuresOf } from '@shared/fight-forecast/figures'
import { playOnce, sampleOf, seedsOf } from '@shared/fight-forecast/forecast'
import { chanceWords } from '@shared/fight-forecast/words'
import { CARDS } from '@shared/rules/saga-machine/deck/cards'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { fieldIn, forecastOf } from '../fixtures/fight-forecast'
import { geometryOf, printed, printedPages, SCRIPTS } from '../fixtures/files'
import { copiedRecap } from '../fixtures/recap'

const standing = async (gm, name) => (await gm.call('readRecap')).standing.find((one) => one.name === name)
const hurt = (kind, value) => ({ state: { injuries: [{ kind, value }] } })

/** What the Downtime screen plays: the campaign with its secrets. */
function downtimeOf({ world, records: { campaign, plan } }) {
  const medics = plan?.outsiders.map(({ id }) => world.character(id)) ?? []
  return new Simulation(world.rules, { campaign, characters: [...world.party(), ...medics], plan })
}

describe('where everyone stands', () => {
  test('a Wound of 5 loses 2 a day, and so is gone on the fourth day', async () => {
    const gm = await newCampaign()
    await gm.add('Ada', { sheet: { overrides: { health: 12 } }, ...hurt('wound', 5) })
    await gm.add('Bo')
    expect(await copiedRecap(gm)).toMatch(
      /^# Where everyone stands\n\n\*\*Day 1, 08:00\*\*\n\n## Ada\n\nFit in 3 days \(Day 4\)\. Wound Total 5, of Health 12: with 7 more.*\n\n- Wound 5\n\n## Bo\n\nFit\./,
    )
  })

  test('an impairment says what it does, and that nothing mends it but treatment', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada')
    await gm.send('dealCard', { who: [ada], card: '10♥' })
    await gm.send('dealCard', { who: [ada], card: 'J♠' })
    const { injuries, needs, fit } = await standing(gm, 'Ada')
    expect(injuries).toContainEqual({
      title: 'Broken Foot',
      detail: 'Move is halved · ⊖ on Speed tests · Ends with major surgery',
    })
    expect(needs).toEqual([
      { title: 'Surgery for Broken Foot', value: 'not planned', detail: 'needs surgical equipment' },
      { title: 'Regrowth for One-Armed', value: 'not planned', detail: 'needs a facility' },
    ])
    expect(fit).toContain('Will not be fit without treatment')
  })

  test('a Mortal Wound is promised no day', async () => {
    const gm = await newCampaign()
    const [card] = Object.entries(CARDS).find(([, { title }]) => title === 'Mortal Wound')
    await gm.send('dealCard', { who: [await gm.add('Ada')], card })
    const { fit, isFit } = await standing(gm, 'Ada')
    expect(fit).toMatch(/^In danger now/)
    expect(fit).not.toMatch(/Fit\.$/)
    expect(isFit).toBe(false)
  })

  test.each([
    ['saga-machine', 'Kestrel', 12, (who) => ['dealCard', { who, card: '10♥' }]],
    ['these-lucky-stars', 'Marisol', 9, (who) => ['addWound', { who, wound: { type: 'burn', severity: 'major' } }]],
  ])('%s: the days are those of the Downtime screen', async (rules, name, today, harm) => {
    const gm = await demoCampaign(rules)
    await gm.send('endEncounter')
    const { id } = gm.named(name)
    await gm.send(...harm([id]))
    await gm.send('editPlan', planForMe(downtimeOf(gm)))
    const { half, most } = new Forecaster(downtimeOf(gm)).runUpTo(FULL_RUNS).forecast().outlooks.get(id)
    const { fit, needs } = await standing(gm, name)
    expect(fit).toBe(
      `Probably fit in ${half} days (Day ${today + half}), and nine times in ten within ${most} days (Day ${today + most}).`,
    )
    expect(needs.map(({ value }) => value)).toEqual(needs.map(() => expect.stringMatching(/^planned from day/)))
  })

  test.each([
    ['saga-machine', hurt('wound', 4), { until: 'removed' }, 'tox'],
    ['these-lucky-stars', { sheet: { level: 7 }, state: { vit: 1 } }, {}, 'toxin'],
  ])('%s: a secret poison moves nobody’s day, and a hidden ally is left out', async (rules, state, more, type) => {
    const gm = await newCampaign(rules)
    const ada = await gm.add('Ada', state)
    const told = async () => [await copiedRecap(gm), await printedPages(gm, { kind: 'recap' })]
    const before = await told()
    const timing = { every: 1440, steps: [{ kind: 'damage', amount: { plus: 1 }, type }] }
    await gm.send('addEffect', { who: [ada], effect: { title: 'Poisoned', timing, ...more } })
    await gm.add('Spy', { side: 'ally', concealed: true, ...state })
    await gm.send('addNote', { text: 'Ada is doomed' })
    expect(new Forecaster(downtimeOf(gm)).runUpTo(20).forecast().outlooks.get(ada).half).toBeNull()
    expect(before[0]).toMatch(/Fit in \d days?/)
    expect(await told()).toEqual(before)
  })

  test('a hidden medic’s care is not counted on', async () => {
    const gm = await newCampaign()
    await gm.add('Ada', hurt('grave', 3))
    const sheet = { stats: { int: 9 }, skills: [{ name: 'Medicine', stat: 'int', rank: 5 }] }
    const doc = await gm.add('Doc', { side: 'ally', sheet })
    await gm.send('editPlan', planForMe(downtimeOf(gm)))
    const { medic } = gm.records.plan.blocks[0]
    expect([medic, (await standing(gm, 'Ada')).fit]).toEqual([doc, expect.stringMatching(/it (with)?in \d days/)])
    await gm.send('editCharacter', { who: doc, change: { concealed: true } })
    expect((await standing(gm, 'Ada')).fit).toContain('Will not be fit without treatment')
  })

  test('a card that is kept back, a death and a paused fight are each said plainly', async () => {
    const gm = await newCampaign()
    const [ada, bo, cy] = [await gm.add('Ada'), await gm.add('Bo'), await gm.add('Cy', hurt('wound', 2))]
    await gm.send('kill', { who: [bo] })
    await gm.send('startEncounter', { who: [cy] })
    await gm.send('pauseEncounter')
    await gm.send('changeSettings', { holdCards: true })
    await gm.send('dealCard', { who: [ada], card: '10♥' })
    expect((await gm.call('readRecap')).standing.map(({ fit }) => fit)).toEqual([
      'A card is still to be turned over.',
      'Dead.',
      'Nothing heals until the paused fight is over.',
    ])
    expect(await copiedRecap(gm)).not.toContain('Foot')
    await expect(printedPages(gm, { kind: 'recap' })).rejects.toThrow('would give away the card')
  })

  test('a name stays plain text', async () => {
    const gm = await newCampaign()
    await gm.add('<b>*Ada*</b>', { state: { injuries: [{ kind: 'wound', value: 1, subject: '[x](y)' }] } })
    expect(JSON.stringify(lexer(await copiedRecap(gm)))).not.toMatch(/"type":"(html|em|link)"/)
  })
})

test('a recap has all of a long game session, and with no session the latest 300 lines', async () => {
  const gm = await newCampaign()
  const notes = Array.from({ length: 305 }, (_, n) => `Rumour ${n}`)
  const told = async () => {
    for (const text of notes) await gm.send('addNote', { text, shared: true })
    return (await gm.call('readRecap')).story.map(({ text }) => text)
  }
  expect(await told()).toEqual(notes.slice(5))
  await gm.send('startEvening')
  expect(await told()).toEqual(['Game session 1', ...notes])
})

describe('the printed recap', () => {
  test('is one page for each player, with as much of their own story as fits', async () => {
    const gm = await newCampaign()
    await expect(printedPages(gm, { kind: 'recap' })).rejects.toThrow('There is nobody in the party')
    const [ada] = [await gm.add('Ada'), await gm.add('Bo'), await gm.add('Guide', { side: 'ally' })]
    await gm.send('startEvening')
    for (let n = 1; n <= 120; n++) await gm.send('addNote', { text: `Rumour-${n}-x`, shared: true })
    await gm.send('giveRewards', { who: [ada], experience: 3 })
    const pages = await printedPages(gm, { kind: 'recap' }, 'Letter')
    expect(pages).toHaveLength(2)
    const [first] = pages[0].match(/(?<=Rumour-)\d+/)
    expect(pages[0]).toContain(`After ${first - 1} earlier lines`)
    expect(pages[0]).toMatch(/Recap for Ada.*The others Bo Fit\. Guide Fit\..*Rumour-120-x.*Ada gets 3 experience/)
    expect(pages[1]).not.toContain('experience')
  })
})

describe('a printed fight', () => {
  async function prepared(gm, groups, more) {
    const numbered = groups.map((group, i) => ({ id: i + 1, ...group }))
    await gm.send('prepareEncounter', { name: 'Toll bridge', groups: numbered, ...more })
    return (await gm.call('listPrepared')).at(-1)
  }

  test.each([
    ['saga-machine', /Health \d+ Defense.*Wound Total: out at/],
    ['these-lucky-stars', /Max VIT \d+ Initiative.*AP 4.*DEF: at 0/],
  ])('%s: has its notes, a block for each group, and the forecast for the GM’s tactics', async (rules, scores) => {
    const gm = await newCampaign(rules)
    const ada = await gm.add('Ada')
    const template = await gm.add('Thug', { kind: 'template', minion: true, privateNotes: 'Bribable' })
    const { id, groups } = await prepared(gm, [{ template, label: 'Thug', count: 2 }], { notes: 'Fog at dawn' })
    const orders = ordersSchema.parse({ breaks: 'first' })
    const [page, ...others] = await printedPages(gm, { kind: 'fight', id, orders })

    const { world } = gm
    const characters = [ada, template].map((who) => world.character(who))
    const fight = { campaign: world.campaign, characters, encounter: null, who: [ada], groups, initiators: [], orders }
    const field = new Field(world.rules, await world.rules.tactics(), fight)
    const results = seedsOf().map((seed) => playOnce(field, seed))
    const { win, anyDeath } = figuresOf(sampleOf(field, results))
    expect(others).toEqual([])
    expect(page).toContain(`Win ${chanceWords(win, 2000)} Any death ${chanceWords(anyDeath, 2000)}`)
    expect(page).toMatch(/Toll bridge.*Fog at dawn.*runs when the first drops.*Thug × 2.*Bribable.*Thug 1.*Thug 2/)
    expect(page).toMatch(scores)
    expect(page.match(/Bribable/g)).toHaveLength(1)
  })

  test('has the page’s figures, unless the fight has changed since they were played', async () => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada')
    const { id, groups } = await prepared(gm, [{ name: 'Eel' }])
    const field = await fieldIn(gm.world, groups)
    const what = { kind: 'fight', id, played: { fight: field.fight, forecast: forecastOf(field, 7) } }
    expect((await printedPages(gm, what)).join()).toContain('7 runs')
    await gm.send('editCharacters', { who: [ada], change: { sheet: { overrides: { health: 30 } } } })
    expect((await printedPages(gm, what)).join()).toContain('2,000 runs')
  })

  test('says why it has no forecast, and prints the rest', async () => {
    const gm = await newCampaign()
    const template = await gm.add('Thug', { kind: 'template' })
    const giant = { name: 'Giant', count: 60, sheet: { overrides: { health: 400 }, armor: { armor: 30 } } }
    const { id } = await prepared(gm, [{ template, label: 'Thug' }, giant])
    const text = async () => (await printedPages(gm, { kind: 'fight', id })).join()
    expect(await text()).toMatch(/There is no forecast\. No living party member.*of 1200.*Giant 60/)
    await gm.send('deleteCharacter', { who: template })
    expect(await text()).toMatch(/no forecast\. Thug has been deleted.*Deleted from the roster.*Giant 60/)
    await gm.send('deletePrepared', { id })
    await expect(text()).rejects.toThrow('That prepared fight is no longer in this campaign.')
  })
})

describe('the printed deck', () => {
  test('has all 54 cards, nine to a page', async () => {
    const pages = await printedPages(await newCampaign(), { kind: 'deck' })
    expect(pages).toHaveLength(6)
    Object.values(CARDS).forEach(({ title }, i) => expect(pages[Math.floor(i / 9)]).toContain(title))
    expect(pages[5].match(/Joker Two more cards/g)).toHaveLength(2)
  })

  test.each([
    ['A4', [595, 842]],
    ['Letter', [612, 792]],
  ])('on %s, the GM’s own cards follow with every word inside its card', async (paper, size) => {
    const gm = await newCampaign()
    const ada = await gm.add('Ada')
    const note = Array.from({ length: 25 }, (_, i) => `Слово${i}`).join(' ')
    const traits = Array.from({ length: 20 }, () => ({ kind: 'mortal' }))
    const value = { title: SCRIPTS.Chinese.repeat(60), note, traits, until: 'major' }
    await gm.send('saveInLibrary', { entry: { kind: 'effect', value } })
    await gm.send('saveInLibrary', { entry: { kind: 'effect', value: { title: 'Blessed', until: 'encounter' } } })
    const wing = { card: null, title: 'Torn Wing', note: 'Cannot fly.', until: 'minor' }
    for (let twice = 0; twice < 2; twice++)
      await gm.send('dealCard', { who: [ada] }, { [`${ada}:flip:0:choice`]: wing })

    const own = (await printedPages(gm, { kind: 'deck' }, paper))[6]
    expect(own.match(/Torn Wing Cannot fly\. Minor surgery/g)).toHaveLength(1)
    expect(own).toContain(note)
    expect(own.match(/王/g)).toHaveLength(60)
    expect(own.match(/Draws a card/g)).toHaveLength(20)
    expect(own).not.toContain('Blessed')

    // The second card is the middle one of the top row, and is 59 × 86 mm, or 167 × 244 points.
    const page = (await geometryOf(gm))[6]
    const texts = page.texts.filter(({ str }) => /Слово|王|Draws/.test(str))
    const ys = texts.map(({ y }) => y)
    expect(page.size).toEqual(size)
    expect(texts.filter(({ left, right }) => left < (size[0] - 150) / 2 || right > (size[0] + 150) / 2)).toEqual([])
    expect(Math.max(...ys) - Math.min(...ys)).toBeLessThan(180)
  })

  test('is refused in a game that has none', async () => {
    const gm = await newCampaign('these-lucky-stars')
    await expect(printedPages(gm, { kind: 'deck' })).rejects.toThrow('These Lucky Stars has no deck of cards to print.')
  })
})

test('a minion’s sheet ends its wound track at Health', async () => {
  const gm = await newCampaign()
  const [page] = await printed(gm, { who: [await gm.add('Rat', { minion: true })] })
  expect(page).toContain('Out of the fight')
  expect(page).not.toContain('Dying')
})

test('the recap names a crowd together, but for those who are hidden', async () => {
  const gm = await newCampaign()
  const ada = await gm.add('Ada')
  const thugs = []
  for (const n of [1, 2, 3, 4, 5, 6]) thugs.push(await gm.add(`Thug ${n}`, { side: 'enemy', concealed: n === 6 }))
  await gm.send('startEncounter', { who: [ada, ...thugs] })
  await gm.send('withdraw', { who: thugs, how: 'surrendered' })
  const { story } = await gm.call('readRecap')
  expect(story.filter(({ text }) => text.includes('surrenders'))).toMatchObject([
    { text: 'Each of Thug 1, Thug 2 and 3 others surrenders', names: thugs.slice(0, 5) },
  ])
})
