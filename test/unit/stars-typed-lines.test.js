import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ATTRIBUTES, BLOWS, DAMAGE_TYPES, DIE_SIZES, WEAPON_PROPERTIES } from '@shared/rules/lucky-stars/names'
import { readDamageTypes, readWounds } from '@shared/rules/lucky-stars/sheet/typed-harm'
import { readWeapons, weaponsAsTyped } from '@shared/rules/lucky-stars/sheet/typed-weapons'

test('weapons are read as people type them', () => {
  expect(
    readWeapons('Rivet gun, cutlass; Shock baton (Str + 1, shock, nonlethal)\nHarpoon 1d10 − 1, Maul STR, extreme'),
  ).toMatchObject([
    { name: 'Rivet gun', attribute: 'dex', type: 'physical', blow: 'stab' },
    { name: 'cutlass', attribute: 'str', blow: 'slash' },
    { name: 'Shock baton', attribute: 'str', atk: 1, type: 'shock', nonLethal: true },
    { name: 'Harpoon', die: 10, damage: -1 },
    { name: 'Maul', extreme: true },
  ])
})

test('a weapon’s type and non-lethal count without an attribute, and are never swallowed by its name', () => {
  expect(
    readWeapons('Stun baton shock non-lethal, Sap, non-lethal, Flare gun burn d6, Hammer head, Toxin dart'),
  ).toMatchObject([
    { name: 'Stun baton', type: 'shock', nonLethal: true },
    { name: 'Sap', nonLethal: true },
    { name: 'Flare gun', type: 'burn', die: 6 },
    { name: 'Hammer head', blow: 'blunt' },
    { name: 'Toxin dart', type: 'physical' },
  ])
})

test.each([
  ['Rifle DEX ammo 30', 'type an ammo die as “ammo d8”'],
  ['Rifle ammo d7', 'An ammo die is a d4'],
  ['Shotgun 0d6', 'number of damage dice'],
  ['Rifle DEX d7', 'A damage die is a d4'],
  ['Rifle +2', 'put an attribute before the bonus'],
])('“%s” is refused with the reason', (typed, reason) => expect(() => readWeapons(typed)).toThrow(reason))

test.each([
  ['Shotgun 2d6+4', { name: 'Shotgun', dice: 2, die: 6, damage: 4 }],
  ['Pistol ammo d8 range 30 Single-Shot', { name: 'Pistol', ammo: 8, range: 30, properties: ['single shot'] }],
  ['Rifle DEX, Range 50 ft, min 10, Reach', { name: 'Rifle', range: 50, minRange: 10, labels: ['Reach'] }],
  ['Spear Reach two handed', { name: 'Spear', labels: ['Reach'], properties: ['two-handed'] }],
  ['Lance STR (Armor Piercing 2, sparkly) burn', { labels: ['Armor Piercing 2', 'sparkly'], type: 'burn' }],
  ['Cutter medium battery', { name: 'Cutter', ammo: 12, ammoDice: 2 }],
  ['Flamer DEX inflicts On fire burn on hit Shaken', { inflicts: ['On fire', 'Shaken'], type: 'burn' }],
  ['Plasma blast 2d6 blast', { name: 'Plasma blast', properties: ['blast'] }],
  ['Two-handed sword', { name: 'Two-handed sword', blow: 'slash' }],
])('“%s” is one weapon', (typed, weapon) => expect(readWeapons(typed)).toMatchObject([weapon]))

test('any weapons read back as they were', () => {
  const bonus = fc.integer({ min: -9, max: 9 })
  const weapon = fc.record(
    {
      name: fc.constantFrom(
        'Fists',
        'Iron Will',
        'Mk 2, "Betty"',
        'shock',
        'Old d6',
        'Gun +1',
        'Bow (long)',
        'سيف',
        'Unarmed',
      ),
      attribute: fc.constantFrom(null, ...ATTRIBUTES),
      atk: bonus,
      damage: bonus,
      die: fc.constantFrom(null, ...DIE_SIZES),
      type: fc.constantFrom(...DAMAGE_TYPES),
      blow: fc.constantFrom(...BLOWS),
      unarmed: fc.boolean(),
      nonLethal: fc.boolean(),
      extreme: fc.boolean(),
      ammo: fc.constantFrom(...DIE_SIZES),
      range: fc.integer({ min: 1, max: 500 }),
      minRange: fc.integer({ min: 1, max: 50 }),
      properties: fc.subarray([...WEAPON_PROPERTIES], { minLength: 1 }),
      labels: fc.shuffledSubarray(['Reach', 'Armor Piercing 2', 'loud, slow', 'vs DEX', 'burn', '3" bore'], {
        minLength: 1,
      }),
      inflicts: fc.shuffledSubarray(['Shaken', 'On fire', 'Extreme cold', 'STR damage', 'Dazed (badly)'], {
        minLength: 1,
      }),
    },
    {
      noNullPrototype: true,
      requiredKeys: ['name', 'attribute', 'atk', 'damage', 'die', 'type', 'blow', 'unarmed', 'nonLethal', 'extreme'],
    },
  )
  fc.assert(
    fc.property(
      fc.array(weapon, { maxLength: 3 }),
      (weapons) => void expect(readWeapons(weaponsAsTyped(weapons))).toEqual(weapons),
    ),
    { seed: 1, numRuns: 300 },
  )
})

test('wounds and damage types are read, or refused with the choices', () => {
  expect(readWounds('Minor puncture left thigh (dressed), major Sprain arm')).toMatchObject([
    { type: 'puncture', subject: 'left thigh', dressed: true, conditions: ['bleeding'] },
    { type: 'sprain', severity: 'major', limb: 'arm', subject: '', conditions: ['restrained'] },
  ])
  expect(readWounds('Major dislocation left shoulder, minor sprain ankle, minor fracture shin')).toMatchObject([
    { limb: 'arm', subject: 'left shoulder', conditions: ['restrained'] },
    { limb: 'leg', conditions: ['crippled'] },
    { limb: 'leg' },
  ])
  expect(() => readWounds('Bad cut')).toThrow('must start with minor or major')
  expect(readDamageTypes('Burn and cold, burn')).toEqual(['burn', 'cold'])
  expect(() => readDamageTypes('fire')).toThrow('“fire” is not a damage type')
})
