import { keepInLibrary } from '../../engine/actions/library'
import { createCharacter, createGroup, groupSchema, type Draft } from '../../engine/characters'
import { DAY, HOUR } from '../../engine/clock'
import { beginFight, openEncounter } from '../../engine/fight/encounters'
import { STARTER_ITEMS } from './actions/common-actions'
import { harm } from './actions/hazards'
import { effectOfCard } from './deck/cards'
import type { Saga, SagaWorld } from './game'
import { STATS } from './names'
import { readSkills } from './sheet/typed-skills'
import { readWeapons } from './sheet/typed-weapons'

const sheet = (stats: number[], skills: string, weapons: string, armor: object, rest: object = {}) => ({
  stats: Object.fromEntries(STATS.map((stat, i) => [stat, stats[i]])),
  skills: readSkills(skills),
  weapons: readWeapons(weapons),
  armor,
  ...rest,
})

const carrying = (...names: string[]) => STARTER_ITEMS.filter(({ name }) => names.includes(name))

const PARTY: Draft<Saga>[] = [
  {
    name: 'Ilsabet',
    notes: 'The barge’s surgeon. Struck off twice, and right both times.',
    gear: 'Surgical kit, hand lamp',
    sheet: sheet(
      [4, 7, 5, 6, 6, 6, 5, 6],
      'Medicine 2, Projectiles 2, Academics (Biology) 2, Empathy 1',
      'Laspistol 5 burn, Scalpel 2 cut Dex/Melee',
      { name: 'Lined coat', armor: 3 },
    ),
    state: { pace: 'fast', items: carrying('Medkit', 'Clotting foam') },
  },
  {
    name: 'Kestrel',
    notes: 'Pilot and lookout. Still favours the side that the harbour crane caught.',
    sheet: sheet(
      [6, 7, 7, 7, 5, 7, 4, 5],
      'Projectiles 3, Vehicles 3, Awareness 2, Stealth 2, Melee 1',
      'Carbine 7 pi Pierce 1 12 shots, Knife Str-2 cut, Flare pistol 2 burn 2 shots Range 20 adds On fire',
      { name: 'Flight vest', armor: 4, ballistic: 5 },
    ),
    state: {
      pace: 'fast',
      wear: { armor: 1, ballistic: 1 },
      injuries: [
        { kind: 'fatigue', value: 2, subject: 'Night watch' },
        { kind: 'grave', value: 4, subject: 'Broken Rib', card: '8♠', treated: true },
      ],
      effects: [effectOfCard('8♠')].filter((effect) => effect !== null),
    },
  },
  {
    name: 'Odo',
    notes: 'Deckhand. Owes Ilsabet for three patch-ups.',
    sheet: sheet(
      [8, 5, 4, 7, 4, 5, 5, 6],
      'Melee 3, Athletics 2, Survival 1, Medicine 1',
      'Boat hook Str-1 pi Parry 1, Fists Str sm Feeble',
      { name: 'Salvage plate', armor: 5, bulky: 1 },
    ),
    state: { injuries: [{ kind: 'wound', value: 5, subject: 'Rope burn' }], items: carrying('Extinguisher') },
  },
  {
    name: 'Thessaly',
    notes: 'Holds the salvage licence, and does the talking.',
    sheet: sheet(
      [5, 6, 5, 6, 6, 6, 8, 7],
      'Persuasion 3, Deception 2, Projectiles 2, Streetwise 2',
      'Revolver 6 pi 6 shots, Shock baton 4 fat Stun, Autopistol 4 pi 18 shots Auto Reload 2',
      { name: 'Mesh shirt', armor: 2, reflect: 4 },
    ),
  },
]

export function fillDemo(world: SagaWorld): void {
  world.changeCampaign({ minute: 11 * DAY + 14 * HOUR + 20 })
  keepInLibrary(world, {
    kind: 'effect',
    value: {
      title: 'Bilge fever',
      traits: [{ kind: 'bane', stats: ['int', 'per'], count: 1 }],
      timing: { every: DAY, check: { stat: 'end', against: 12, ends: true }, steps: [harm(1, 'tox')] },
    },
  })
  const party = PARTY.map((draft) => createCharacter(world, draft).id)
  const enemy = (draft: Draft<Saga>) => createCharacter(world, { side: 'enemy', ...draft }).id
  const wrecker = enemy({
    name: 'Wrecker',
    kind: 'template',
    sheet: sheet([5, 5, 5, 5, 4, 5, 3, 4], 'Melee 2, Projectiles 1', 'Cleaver 5 cut, Pipe gun 5 pi', {
      name: 'Scrap vest',
      armor: 2,
    }),
  })
  const boss = enemy({
    name: 'Mother Brine',
    privateNotes: 'Surrenders if the drone and both wreckers fall.',
    sheet: sheet(
      [7, 5, 5, 7, 6, 6, 6, 7],
      'Melee 3, Projectiles 2, Persuasion 2',
      'Sledge Str sm, Scattergun 6 pi, Depth charge 5 sm Blast Dex/Projectiles 2 shots adds Prone, Bellow no damage Willpower Det/Persuasion adds Dazed',
      {
        name: 'Diving rig',
        armor: 5,
      },
    ),
  })
  const drone = enemy({
    name: 'Cutter Drone',
    kind: 'extra',
    concealed: true,
    sheet: sheet(
      [4, 6, 7, 4, 2, 7, 1, 5],
      'Projectiles 2',
      'Cutting laser 5 burn',
      { name: 'Casing', armor: 4 },
      { body: 'machine', immune: ['tox'], vulnerable: ['cor'] },
    ),
  })
  enemy({
    name: 'Raiding Crawler',
    kind: 'template',
    privateNotes: 'Waits on the mud flats, to carry off the cargo.',
    sheet: {
      body: 'vehicle',
      vehicle: { size: 1, handling: -1, crewRating: 6, crew: 1, passengers: 4, cargo: 10 },
      overrides: { move: 14 },
      armor: { name: 'Boiler plate', armor: 4 },
      weapons: readWeapons('Harpoon gun 7 pi Pierce 2 Dex/Projectiles'),
    },
  })

  openEncounter(world, {
    name: 'Ambush at Slack Water',
    notes: 'Wreckers board the barge at low tide. The drone waits under the hull.',
  })
  const wreckers = createGroup(world, groupSchema.parse({ template: wrecker, count: 2 }))
  beginFight(world, [...party, boss, ...wreckers, drone], [])
}
