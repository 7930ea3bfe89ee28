import { describe, expect, test } from 'vitest'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { geometryOf, HUGE_SAGA, HUGE_STARS, importFiles, printed, SCRIPTS } from '../fixtures/files'
import { ODILE } from '../fixtures/foundry'
import { MARISOL } from '../fixtures/official-sheet'

test('a Saga Machine sheet has every value on one page', async () => {
  const gm = await newCampaign()
  await importFiles(gm, { 'odile.json': ODILE })
  const pages = await printed(gm, { who: 'party', paper: 'Letter' })
  expect(pages).toHaveLength(1)
  for (const text of [
    'Odile',
    'Day 1, 08:00',
    'STR 3 DEX ⊖ 7 SPD 6 END 5 INT 8 PER 4 CHR 5 DET 6',
    '8 Health 6 Defense 6 Willpower 6 Move 2/5 Edge',
    'Armor Vest 2/2',
    'Ballistic 4/4',
    'Academics (Tides) Int 2 Knots Dex ⊖ 1',
    'Flare gun Dex/Projectiles ⊖ 4 Burning',
    'Gaff Str/Melee 5 Piercing Pierce 1, Parry 1',
    'Resistant to freezing, toxic.',
    'Money 40 (Poor) Experience 12',
    'Diving suit',
    '23 24 3× Health',
    'Wound Total 6',
    'Stress 3',
    'rope burn Wound 2 Twisted Back Grave Wound 3',
    '⊖ on Dexterity tests Ends with minor surgery',
    'Bleeding (cutting)',
    'Owes Brandt a favour & a boat.',
  ])
    expect(pages[0]).toContain(text)
})

test('a These Lucky Stars sheet has every value on one page', async () => {
  const gm = await newCampaign('these-lucky-stars')
  await importFiles(gm, { 'marisol.json': MARISOL })
  const wounds = [
    { type: 'laceration', severity: 'minor', subject: 'left thigh', conditions: ['bleeding'] },
    { type: 'fracture', severity: 'major', dressed: true, healDays: 5, daysHealed: 1 },
  ]
  await gm.send('editCharacter', { who: gm.named('Marisol').id, change: { state: { wounds } } })
  const pages = await printed(gm, { who: 'party', paper: 'Letter' })
  expect(pages).toHaveLength(1)
  for (const text of [
    'Marisol Player Ines',
    'STR (base 1) +3 AGI (base 4) +1 DEX (base 3) +2 FORT +2 KNO +3 INS +1 CHA −1 WILL +2',
    '7 Max DEF 5 Max VIT +5 Initiative +6 Grapple 30 Speed 4 AP',
    'Archetype Medic Level 6 Size Large',
    '+3 DEF',
    'Medic kit 12 10 8 6 4 Dart gun',
    'Dart gun +3 d6+1 Toxin',
    'Proficiencies: Medic Training',
    'Money 120',
    'DEF 7/7',
    'VIT 2/5',
    'Stress 1/4',
    'Luck 2 of 4',
    'Minor laceration left thigh · Bleeding',
    'Major fracture 4 reopens at 3 AP',
    'Conditions Bleeding',
    'Sore knee',
  ])
    expect(pages[0]).toContain(text)
})

test('a seasoned Saga Machine character still fits one page of Letter', async () => {
  const gm = await newCampaign()
  const { skills, weapons } = HUGE_SAGA.sheet
  const sheet = { skills: skills.slice(0, 13), weapons: weapons.slice(0, 3) }
  const gear =
    'Rope, lantern, spare cells, a tin of biscuits, field glasses, bedroll, lock picks, a chart of the shoals'
  await gm.add('Ada', { sheet, gear, traits: gear, notes: gear })
  expect(await printed(gm, { who: 'party', paper: 'Letter' })).toHaveLength(1)
})

describe.each([
  ['saga-machine', HUGE_SAGA],
  ['these-lucky-stars', HUGE_STARS],
])('%s', (rules, huge) => {
  test.each([
    ['A4', [595, 842]],
    ['Letter', [612, 792]],
  ])('the party gets a page each on %s, and a blank sheet is one page', async (paper, size) => {
    const gm = await demoCampaign(rules)
    const party = [...gm.records.characters.values()].filter(({ side }) => side === 'party' || side === 'ally')
    const pages = await printed(gm, { who: 'party', paper })
    expect(pages).toEqual(party.map(({ name }) => expect.stringContaining(`Character ${name}`)))
    expect((await geometryOf(gm))[0].size).toEqual(size)

    const blank = await printed(gm, { who: 'blank', paper })
    expect(blank).toEqual([expect.stringContaining('Character Player Date')])
  })

  test('a huge character runs on to more pages, with nothing lost, off the page or under the footer', async () => {
    const gm = await newCampaign(rules)
    const pages = await printed(gm, { who: [await gm.add(huge.name, huge)] })
    expect(pages.length).toBeGreaterThan(3)
    expect(pages.at(-1)).toContain(`page ${pages.length} of ${pages.length}`)
    const text = pages.join(' ')
    for (const entry of [huge.name, huge.player, ...JSON.stringify(huge).match(/[A-Z][a-z]+-\d+-x/g)])
      expect(text).toContain(entry)

    for (const { size, texts } of await geometryOf(gm)) {
      const footer = texts.findIndex(({ str }) => str === 'Tourniquet')
      expect(texts.filter(({ left, right }) => left < 34 || right > size[0] - 34)).toEqual([])
      expect(texts.slice(0, footer).filter(({ y }) => y < texts[footer].y + 12)).toEqual([])
    }
  })

  test('private notes are left out unless the GM asks for them', async () => {
    const gm = await newCampaign(rules)
    await gm.add('Ada', { privateNotes: 'She is the mole.' })
    expect((await printed(gm, { who: 'party' }))[0]).not.toContain('mole')
    expect((await printed(gm, { who: 'party', privateNotes: true }))[0]).toContain('She is the mole.')
  })
})

test.each(Object.entries(SCRIPTS))('a name in %s reads back, in the heading and in the text', async (_, name) => {
  const gm = await newCampaign()
  await gm.add(name, { notes: name })
  const [page] = await printed(gm, { who: 'party' })
  expect(page.split(name)).toHaveLength(3)
})

test('a right-to-left line has its first word at the right, and its numbers forwards', async () => {
  const gm = await newCampaign()
  await gm.add('Ada', { notes: 'שלום Tom 125 עולם' })
  await printed(gm, { who: 'party' })
  const [{ texts }] = await geometryOf(gm)
  const leftOf = (word) => texts.find(({ str }) => str.includes(word)).left
  expect(leftOf('שלום')).toBeGreaterThan(leftOf('Tom 125'))
  expect(leftOf('Tom 125')).toBeGreaterThan(leftOf('עולם'))
})

test('a word longer than a line is broken, and a letter that no font has is named', async () => {
  const gm = await newCampaign()
  await gm.add('W'.repeat(200), { notes: 'ก' })
  expect((await printed(gm, { who: 'party' }))[0].replaceAll(' ', '')).toContain('W'.repeat(200))
  expect((await gm.call('printSheets', { who: 'party' })).warnings).toEqual([expect.stringContaining('“ก”')])
})

test('printing nobody is refused', async () => {
  await expect(printed(await newCampaign(), { who: 'party' })).rejects.toThrow('nobody in the party')
})

test('printing that is cancelled saves nothing', async () => {
  const gm = await demoCampaign()
  const printing = expect(gm.call('printSheets', { who: 'party' })).rejects.toThrow('cancelled')
  await gm.call('dropFileJob', { job: 'print' })
  await printing
  expect(gm.saved).toEqual([])
})

test('the party’s sheets leave out an ally who is hidden from the players', async () => {
  const gm = await newCampaign()
  await gm.add('Ada')
  const mole = await gm.add('Mole', { side: 'ally', concealed: true })
  expect(await printed(gm, { who: 'party' })).toEqual([expect.stringContaining('Character Ada')])
  expect(await printed(gm, { who: [mole] })).toEqual([expect.stringContaining('Character Mole')])
})

test.each(['A4', 'Letter'])(
  'five items leave a sheet on one %s page, and one that is used up is left off',
  async (paper) => {
    const gm = await newCampaign('these-lucky-stars')
    const starter = (name) => luckyStars.actions.starterItems.find((item) => item.name === name)
    const carried = ['Healing shot', 'Wound patch', 'Body shield', 'Burning oil', 'Painkiller']
    const items = [...carried.map(starter), { ...starter('Antidote'), uses: 0 }]
    const weapons = ['Cutlass', 'Rifle', 'Knife'].map((name) => ({ name }))
    await gm.add('Ada', { sheet: { level: 6, attributes: { agi: 2, fort: 3 }, weapons }, state: { items } })
    const pages = await printed(gm, { who: 'party', paper })
    expect(pages).toHaveLength(1)
    for (const name of carried) expect(pages[0]).toContain(name)
    expect(pages[0]).not.toContain('Antidote')
  },
)
