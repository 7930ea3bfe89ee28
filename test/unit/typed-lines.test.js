import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readTags, tagsAsTyped } from '@shared/roster/tags'
import { DAMAGE_TYPES, SKILLS, STATS } from '@shared/rules/saga-machine/names'
import { readDamageTypes } from '@shared/rules/saga-machine/sheet/typed-damage-types'
import { readOldHarm } from '@shared/rules/saga-machine/sheet/typed-injuries'
import { readSkills, skillsAsTyped } from '@shared/rules/saga-machine/sheet/typed-skills'
import { readWeapons, weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { Refusal } from '@shared/engine/refusal'

const RUNS = { seed: 7, numRuns: 1_500 }

const PIECES = [
  ...' ,;:.()"/+-=\n'.split(''),
  ...['  ', '4', '12', 'sm', 'cut', 'Str', 'Dex/', 'Per-2', 'Pierce 2', 'Auto', 'laser', 'Melee', 'melee', 'Trade:'],
  ...[
    'Rifle',
    'bow',
    'Range',
    'Reach',
    'adds',
    'shots',
    'no damage',
    'Prone',
    'always',
    'a',
    'Źdź',
    'سيف',
    '،',
    '剣',
    '<b>x</b>',
  ],
]
const jumble = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 7 }).map((pieces) => pieces.join(''))
const name = jumble.map((typed) => typed.trim()).filter(Boolean)
const small = fc.nat(20)
const stat = fc.constantFrom(...STATS)
const skillName = fc.oneof(name, fc.constantFrom(...SKILLS.keys()))

const skill = (name, rank, stat, specialisation = '') => ({ name, rank, stat, specialisation })

describe('skills', () => {
  test.each([
    'Melee 2, Survival 1',
    'melee 2; SURVIVAL 1.',
    ' Melee: 2\n\nSurvival +1, ',
    'Melee2,Survival - 1',
    'Str/Melee 2, Endurance / Survival 1',
  ])('%j is Melee 2 and Survival 1', (typed) => {
    expect(readSkills(typed)).toEqual([skill('Melee', 2, 'str'), skill('Survival', 1, 'end')])
  })

  test.each(['Academics (Law, old) 1', 'academics 1 (Law, old)'])('%j has a specialisation', (typed) => {
    expect(readSkills(typed)).toEqual([skill('Academics', 1, 'int', 'Law, old')])
  })

  test('a colon can give the specialisation, and a skill of the GM’s own is on Int unless it says', () => {
    expect(readSkills('Trade: Cooking 2, juggling 3, Dex/Sleight of hand 1, Hide/Seek 1')).toEqual([
      skill('Trade', 2, 'dex', 'Cooking'),
      skill('Juggling', 3, 'int'),
      skill('Sleight of hand', 1, 'dex'),
      skill('Hide/Seek', 1, 'int'),
    ])
  })

  test.each([
    ['Melee', '“Melee” needs a name and a whole rank'],
    ['Melee 2.5', '“Melee 2.5” needs a name and a whole rank'],
    ['Melee -1', '“Melee -1” needs a name and a whole rank'],
    ['Melee 2 Survival 1', 'Put a comma between skills'],
    ['Melee 1000', 'A skill’s rank must be a whole number from 0 to 999.'],
    ['Melee 1,'.repeat(501), 'There can be at most 500 skills.'],
  ])('refusal %#: says why', (typed, reason) => expect(() => readSkills(typed)).toThrow(reason))

  test('what is shown reads back as the same skills', () => {
    const any = fc.record({ name: skillName, rank: small, stat, specialisation: fc.oneof(fc.constant(''), jumble) })
    fc.assert(
      fc.property(fc.array(any, { maxLength: 4 }), (skills) => {
        expect(readSkills(skillsAsTyped(skills))).toEqual(skills)
      }),
      RUNS,
    )
  })
})

describe('weapons', () => {
  test.each([
    ['Baton 4 sm', { name: 'Baton', damage: 4, damageStat: null, type: 'sm', stat: 'str', skill: 'Melee', shot: null }],
    ['Baton: 4sm.', { name: 'Baton', damage: 4, type: 'sm' }],
    ['Baton (4 smashing)', { name: 'Baton', damage: 4, type: 'sm' }],
    ['Axe str + 2 cutting', { name: 'Axe', damage: 2, damageStat: 'str', type: 'cut' }],
    ['Knife Str−1 cut dex/melee', { damage: -1, damageStat: 'str', stat: 'dex', skill: 'Melee' }],
    ['Mk 2 Rifle 8 pi, Pierce 2 Auto, 30 shots', { name: 'Mk 2 Rifle', pierce: 2, auto: true, shots: 30 }],
    ['Pistols 5 pi', { stat: 'dex', skill: 'Projectiles', shot: 'bullet' }],
    ['Laspistol 5 burn', { skill: 'Projectiles', shot: 'laser' }],
    ['Laser sword 6 burn', { skill: 'Melee', shot: null }],
    [
      'Wasp 5 pi Close, Hands 1, Range Per × 2, Reload 2, Shots 6',
      { hands: 1, reload: 2, shots: 6, labels: ['Close', 'Range Per × 2'] },
    ],
    ['Rifle 7 pi Hands 2 Auto 10 Shots 30', { hands: 2, auto: true, autoShots: 10, shots: 30 }],
    ['Rifle 7 pi range 50 reach', { name: 'Rifle', labels: ['Range 50', 'Reach'] }],
    ['Rifle (Range 50) 7 pi', { name: 'Rifle', labels: ['Range 50'] }],
    ['Pike Reach 5 pi', { name: 'Pike', labels: ['Reach'] }],
    ['Grenade 6 sm Str 3 Blast Poison 2', { str: 3, blast: true, poison: 2 }],
    [
      'Glare no damage Willpower adds 2 Dazed',
      { noDamage: true, willpower: true, steps: [{ condition: 'dazed', count: 2 }] },
    ],
    ['Torch 2 sm adds on fire Reach', { steps: [{ effect: { title: 'On fire' } }], labels: ['Reach'] }],
    ['Flail 4 sm, adds Prone to self on a miss', { steps: [{ condition: 'prone', self: true, when: 'failure' }] }],
    ['Brand 4 cut adds 1d6+1 burn', { steps: [{ amount: { dice: 1, sides: 6, plus: 1 }, type: 'burn' }] }],
    ['Elbow 2 sm', { skill: 'Melee' }],
    ['12" blade 4 cut', { name: '12" blade' }],
    ['"Cannon, light" 9 sm Int/"Heavy weapons"', { name: 'Cannon, light', stat: 'int', skill: 'Heavy weapons' }],
  ])('%s', (typed, weapon) => expect(readWeapons(typed)).toMatchObject([weapon]))

  test.each([
    ['Baton 4', '“Baton 4” needs a name, its damage and a type'],
    ['Baton 4.5 sm', 'needs a name, its damage and a type'],
    ['Baton -4 sm', 'needs a name, its damage and a type'],
    ['Baton 4 sm Knife 3 cut', '“Knife 3 cut” looks like another weapon'],
    ['Net 1 sm adds Tangled', '“Tangled” is not a condition, a hazard or damage'],
    ['Rifle 8 pi Pierce', 'Pierce needs a number'],
  ])('%s says why it cannot be read', (typed, reason) => expect(() => readWeapons(typed)).toThrow(reason))

  test('usual weapons are shown as they would be typed', () => {
    const typed =
      'Baton 4 sm, Axe Str+2 cut Parry 1, Pistol (heavy) 6 pi 6 shots, Scalpel 2 cut Dex/Melee, Whip 1 cut Reach adds 2 tox flat past armor adds On fire'
    expect(weaponsAsTyped(readWeapons(typed))).toBe(typed)
  })

  test('labels, counted properties and whatever a hit adds read back as they were', () => {
    const placed = { when: fc.constantFrom('failure', 'always'), self: fc.constant(true) }
    const step = (fields) => fc.record({ ...fields, ...placed }, { requiredKeys: Object.keys(fields) })
    const amount = fc.record({ dice: fc.nat(2), sides: fc.constantFrom(6, 10), plus: fc.integer({ min: -2, max: 5 }) })
    const effect = fc.record({ title: fc.oneof(name, fc.constant('On fire')), note: name }, { requiredKeys: ['title'] })
    const steps = fc.oneof(
      step({ kind: fc.constant('damage'), amount, type: fc.constant('burn'), addsMargin: fc.constant(true) }),
      step({ kind: fc.constant('damage'), amount, type: fc.constant('cut'), skipsArmor: fc.constant(true) }),
      step({ kind: fc.constant('condition'), condition: fc.constant('prone'), count: fc.integer({ min: 1, max: 3 }) }),
      step({ kind: fc.constant('effect'), effect }),
      step({ kind: fc.constant('note'), text: name }),
      step({ kind: fc.constant('heal'), amount }),
    )
    const some = (entry) => fc.array(entry, { minLength: 1, maxLength: 3 })
    const more = fc.record(
      {
        name,
        str: small,
        hands: small,
        reload: small,
        ap: small,
        blast: fc.constant(true),
        labels: some(name),
        steps: some(steps),
      },
      { requiredKeys: [] },
    )
    const plain = readWeapons('Club 2 sm, Rifle 7 pi Auto 10, Net no damage Ignores, Bow 3 pi 5 shots, Gun 2 pi Auto')
    const any = fc.tuple(fc.constantFrom(...plain), more).map(([weapon, added]) => ({ ...weapon, ...added }))
    fc.assert(
      fc.property(fc.array(any, { maxLength: 2 }), (weapons) => {
        expect(readWeapons(weaponsAsTyped(weapons))).toEqual(weapons)
        const known = weapons.flatMap((weapon) => weapon.steps ?? [])
        expect(readWeapons(weaponsAsTyped(weapons, known), known)).toEqual(weapons)
      }),
      { ...RUNS, numRuns: 500 },
    )
  })

  test('what is shown reads back as the same weapons', () => {
    const flag = fc.boolean()
    const any = fc
      .record({
        name,
        stat,
        skill: skillName,
        damage: fc.integer({ min: -9, max: 20 }),
        damageStat: fc.option(stat),
        type: fc.constantFrom(...DAMAGE_TYPES),
        ...{ pierce: small, parry: small, shots: small, ignoresArmor: flag, feeble: flag, stun: flag, auto: flag },
        shot: fc.constantFrom(null, 'bullet', 'laser'),
      })
      .filter(({ damage, damageStat }) => damageStat || damage >= 0)
    fc.assert(
      fc.property(fc.array(any, { maxLength: 3 }), (weapons) => {
        expect(readWeapons(weaponsAsTyped(weapons))).toEqual(weapons)
      }),
      RUNS,
    )
  })
})

describe('injuries that she already has', () => {
  test.each(['Wound 5 Rope burn', '5 wound Rope burn', 'Rope burn 5', 'Rope burn: Wound 5', 'wound 5 (Rope burn)'])(
    '%s',
    (typed) =>
      expect(readOldHarm(typed)).toMatchObject({
        injuries: [{ kind: 'wound', value: 5, subject: 'Rope burn', card: null }],
        effects: [],
      }),
  )

  test.each(['Grave 4 Broken Rib', 'Grave Wound 4 8♠', 'grave 4 8s', 'broken rib 4'])('%s brings its card', (typed) =>
    expect(readOldHarm(typed)).toMatchObject({
      injuries: [{ kind: 'grave', value: 4, subject: 'Broken Rib', card: '8♠' }],
      effects: [{ title: 'Broken Rib', until: 'minor' }],
    }),
  )

  test('an impairment can outlast its wound, and a card that lasted a turn is long over', () => {
    expect(readOldHarm('Broken Foot, Fatigue 2, Grave Wound 3, Grave 1 Numb Arm')).toMatchObject({
      injuries: [
        { kind: 'fatigue', value: 2 },
        { kind: 'grave', value: 3, subject: '' },
        { kind: 'grave', value: 1, card: '2♠' },
      ],
      effects: [{ card: '10♥', until: 'major' }],
    })
  })

  test.each([
    ['Rope burn', 'needs a value'],
    ['Wound 0', 'from 1 to 9,999'],
    ['Wound 2 Fatigue 3', 'Put a comma between them'],
    ['Winded', 'Winded leaves no impairment'],
  ])('%s says why it cannot be read', (typed, reason) => expect(() => readOldHarm(typed)).toThrow(reason))
})

test('damage types go by any start of their names, each once', () => {
  expect(readDamageTypes('Toxic, fat and tox')).toEqual(['tox', 'fat'])
  expect(() => readDamageTypes('psychic')).toThrow('“psychic” is not a damage type')
})

test('tags read back as they were, and one spelling of each is kept', () => {
  expect(readTags('docks, Act 2,DOCKS')).toEqual(['docks', 'Act 2'])
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 4, selector: (tag) => tag.toLowerCase() }), (tags) => {
      expect(readTags(tagsAsTyped(tags))).toEqual(tags)
    }),
    RUNS,
  )
})

test('any line at all is either read or refused with a reason', () => {
  fc.assert(
    fc.property(jumble, fc.constantFrom(readSkills, readWeapons, readOldHarm, readDamageTypes), (typed, read) => {
      try {
        read(typed)
      } catch (problem) {
        expect(problem).toBeInstanceOf(Refusal)
      }
    }),
    RUNS,
  )
})
