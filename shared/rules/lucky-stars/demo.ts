import { createCharacter, createGroup, groupSchema, type Draft } from '../../engine/characters'
import { DAY, HOUR } from '../../engine/clock'
import { beginFight, openEncounter } from '../../engine/fight/encounters'
import { starterItem } from './actions/starter-items'
import type { Stars, StarsWorld } from './game'
import { statBlock } from './sheet/stat-block'
import { newWound } from './wounds/wound-types'

const CREW: Draft<Stars>[] = [
  {
    name: 'Marisol',
    notes: 'Captain of the tug Late Apology. Signs for everything, and reads none of it.',
    sheet: statBlock(7, [1, 2, 3, 2, 1, 2, 3, 2], 'Flare pistol DEX burn ammo d8 range 30, Boarding sabre DEX', {
      archetype: 'Captain',
      armor: { name: 'Quilted jacket', def: 1 },
    }),
    state: { items: [starterItem('Body shield')] },
  },
  {
    name: 'Anselm',
    notes: 'Trained on livestock, and says that the crew complain more.',
    sheet: statBlock(6, [0, 2, 2, 2, 4, 2, 1, 3], 'Dart gun DEX toxin non-lethal ammo d6 single shot rounds reload', {
      archetype: 'Medic',
      medicTraining: true,
    }),
    state: { kit: 10, items: [starterItem('Healing shot', 2), starterItem('Wound patch')] },
  },
  {
    name: 'Brannoch',
    notes: 'Works the tow cable. It parted two days ago, and he was standing next to it.',
    sheet: statBlock(7, [2, 2, 1, 4, 0, 1, 0, 2], 'Cable wrench STR+1 Reach, Fists', {
      archetype: 'Rigger',
      size: 'large',
      armor: { name: 'Work harness', def: 2 },
      partial: ['cold'],
    }),
    state: {
      vit: 4,
      wounds: [
        {
          ...newWound({ type: 'laceration', severity: 'major', subject: 'Tow cable' }),
          dressed: true,
          healDays: 6,
          daysHealed: 2,
        },
      ],
    },
  },
  {
    name: 'Pip',
    notes: 'Fits through the ducts, and knows what everyone keeps in them.',
    sheet: statBlock(6, [2, 2, 3, 1, 2, 3, 1, 1], 'Bolt caster DEX+1, Shiv DEX', {
      archetype: 'Stowaway',
      size: 'small',
    }),
    state: {
      kit: 4,
      items: [starterItem('Burning oil')],
      stress: [{ source: 'Frightened', amount: 1 }],
      scars: [{ type: 'burn', severity: 'minor', subject: 'A hot duct', minute: 2 * DAY, healedAt: 5 * DAY }],
    },
  },
]

export function fillDemo(world: StarsWorld): void {
  world.changeCampaign({ minute: 8 * DAY + 9 * HOUR + 40 })
  const crew = CREW.map((draft) => createCharacter(world, draft).id)
  const enemy = (draft: Draft<Stars>) => createCharacter(world, { side: 'enemy', ...draft }).id
  const bailiff = enemy({
    name: 'Bailiff',
    kind: 'template',
    minion: true,
    sheet: statBlock(3, [2, 1, 1, 1, 0, 1, 0, 0], 'Stun baton STR shock non-lethal, Slug pistol ammo d6', {
      armor: { name: 'Company vest', def: 1 },
    }),
  })
  const boss = enemy({
    name: 'Assessor Voss',
    privateNotes: 'The writ is forged. Voss leaves as soon as anyone reads it aloud.',
    sheet: statBlock(8, [1, 2, 3, 2, 2, 2, 2, 3], 'Needle rifle DEX+1, Sword cane DEX stab inflicts Sick', {
      armor: { name: 'Tailored weave', def: 2 },
    }),
  })
  const loader = enemy({
    name: 'Impound Walker',
    kind: 'extra',
    concealed: true,
    sheet: statBlock(
      5,
      [1, 2, 0, 3, 0, 0, 0, 4],
      'Cargo clamp STR blunt, Weld torch DEX d4 burn melee inflicts On fire',
      {
        body: 'machine',
        size: 'large',
        armor: { name: 'Plating', def: 3 },
        full: ['toxin', 'mental'],
        weak: ['shock'],
      },
    ),
  })
  enemy({
    name: 'Dock Tractor',
    kind: 'template',
    privateNotes: 'Comes at 100 ft a round to tow the tug away, and stops for nobody.',
    sheet: statBlock(7, [3, 2, 0, 3, 0, 0, 0, 0], 'Tow hook STR blunt', {
      body: 'vehicle',
      size: 'large',
      spaces: 2,
      armor: { name: 'Fenders', def: 3 },
      modifiers: { speed: 80 },
      full: ['toxin', 'mental'],
    }),
  })

  openEncounter(world, {
    name: 'Repossession at Berth Nine',
    notes: 'Bailiffs have come for the tug. Their walker waits behind the fuel drums.',
  })
  const bailiffs = createGroup(world, groupSchema.parse({ template: bailiff, count: 2 }))
  beginFight(world, [...crew, boss, ...bailiffs, loader], [])
  world.rules.actions.giveEffect(world, loader, {
    title: 'Partial cover',
    cover: 'partial',
    until: 'fight',
    seen: true,
  })
}
