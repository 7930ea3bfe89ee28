import { starterTemplate, type Starter } from '../../roster/starter'
import { STATS } from './names'
import type { Sheet } from './sheet/sheet'
import { readSkills } from './sheet/typed-skills'
import { readWeapons } from './sheet/typed-weapons'

interface Creature
  extends
    Starter,
    Partial<Pick<Sheet, 'vehicle' | 'overrides' | 'apAdjustment' | 'immune' | 'resistant' | 'vulnerable'>> {
  /** Str, Dex, Spd, End, Int, Per, Chr, Det. */
  stats: number[]
  skills: string
  weapons: string
  armor?: Partial<Sheet['armor']>
}

/** From the least dangerous to the most. */
const CREATURES: Creature[] = [
  {
    name: 'Bilge Rat',
    tag: 'beast',
    body: 'beast',
    minion: true,
    stats: [2, 6, 7, 2, 1, 6, 1, 3],
    skills: 'Melee 1, Stealth 3',
    weapons: 'Bite 2 pi Dex/Melee',
    notes: 'As big as a terrier, and never alone. Scatters from fire.',
  },
  {
    name: 'Thug',
    tag: 'people',
    stats: [6, 4, 5, 5, 3, 4, 4, 4],
    skills: 'Melee 1, Streetwise 1',
    weapons: 'Length of pipe Str-2 sm, Fists Str sm Feeble',
    notes: 'Paid to frighten people, not to die. Runs at the first Grave Wound.',
  },
  {
    name: 'Cutpurse',
    tag: 'people',
    stats: [4, 7, 7, 4, 5, 6, 5, 4],
    skills: 'Melee 2, Stealth 3, Thievery 3',
    weapons: 'Stiletto 3 pi Pierce 2 Dex/Melee',
    notes: 'Strikes once from hiding, takes something, and is gone.',
  },
  {
    name: 'Slag Hound',
    tag: 'beast',
    body: 'beast',
    stats: [5, 5, 8, 5, 2, 8, 2, 5],
    skills: 'Melee 2, Awareness 3, Athletics 2',
    weapons: 'Bite Str-1 pi',
    armor: { name: 'Matted hide', armor: 1 },
    notes: 'Hunts in threes. The pack goes for whoever is already bleeding.',
  },
  {
    name: 'Gate Guard',
    tag: 'people',
    stats: [6, 5, 5, 6, 4, 6, 4, 5],
    skills: 'Melee 2, Projectiles 2, Awareness 2',
    weapons: 'Shock baton 4 fat Stun, Pistol 5 pi 8 shots',
    armor: { name: 'Padded vest', armor: 3, ballistic: 4 },
    notes: 'Calls for help first, and would rather arrest than kill.',
  },
  {
    name: 'Sentry Drone',
    tag: 'machine',
    body: 'machine',
    stats: [3, 6, 7, 4, 2, 8, 1, 5],
    skills: 'Projectiles 2, Awareness 3',
    weapons: 'Pinpoint laser 5 burn',
    armor: { name: 'Casing', armor: 3, reflect: 5 },
    immune: ['tox'],
    vulnerable: ['cor'],
    notes: 'Gives one warning. Will not follow anyone past the edge of its beat.',
  },
  {
    name: 'Lye Spitter',
    tag: 'beast',
    body: 'beast',
    stats: [4, 6, 4, 7, 1, 6, 1, 5],
    skills: 'Projectiles 2, Stealth 2',
    weapons: 'Spit 5 cor Dex/Projectiles, Rasp 3 cut',
    armor: { name: 'Shell', armor: 4 },
    immune: ['cor'],
    vulnerable: ['fr'],
    notes: 'Clings to ceilings. Its spit strips armor for whatever comes next.',
  },
  {
    name: 'Mercenary',
    tag: 'people',
    stats: [6, 7, 6, 7, 5, 6, 4, 6],
    skills: 'Projectiles 3, Melee 2, Awareness 2, Medicine 1',
    weapons: 'Assault rifle 7 pi Auto 30 shots, Knife Str-2 cut',
    armor: { name: 'Combat harness', armor: 5, ballistic: 6 },
    notes: 'Uses cover, shoots the medic first, and honours a surrender.',
  },
  {
    name: 'Roof Marksman',
    tag: 'people',
    stats: [4, 8, 5, 5, 6, 9, 3, 7],
    skills: 'Projectiles 4, Stealth 3, Awareness 3',
    weapons: 'Long rifle 8 pi Pierce 3 5 shots',
    armor: { name: 'Dust cloak', armor: 2 },
    notes: 'Starts Hidden, and moves after every second shot. Helpless up close.',
  },
  {
    name: 'Pit Champion',
    tag: 'people',
    stats: [9, 6, 6, 9, 4, 5, 6, 8],
    skills: 'Melee 4, Athletics 3, Expression 1',
    weapons: 'Hooked glaive Str cut Parry 2, Headbutt Str sm Feeble Stun',
    armor: { name: 'Trophy plates', armor: 5, bulky: 1 },
    resistant: ['fat'],
    notes: 'Picks the strongest opponent, and plays to the crowd between blows.',
  },
  {
    name: 'Gun Truck',
    tag: 'vehicle',
    body: 'vehicle',
    stats: [],
    vehicle: { size: 1, handling: -1, crewRating: 7, crew: 2, passengers: 4, cargo: 6 },
    skills: '',
    weapons: 'Pintle gun 7 pi Auto 60 shots Dex/Projectiles',
    armor: { name: 'Welded sheet', armor: 5 },
    overrides: { move: 24 },
    notes: 'Easy to hit, and slow to stop. Its crew bail out when it does.',
  },
  {
    name: 'Breaching Frame',
    tag: 'machine',
    body: 'machine',
    stats: [11, 5, 3, 11, 3, 5, 1, 7],
    skills: 'Melee 2, Projectiles 2',
    weapons: 'Ram Str-1 sm Stun, Flame thrower 7 burn 4 shots Blast adds On fire',
    armor: { name: 'Hull plate', armor: 8, ballistic: 9, bulky: 2 },
    immune: ['tox'],
    vulnerable: ['cor'],
    notes: 'Slow, and walks through walls. Wear its armor down, or get out of its way.',
  },
  {
    name: 'Pale Dredger',
    tag: 'horror',
    body: 'beast',
    stats: [13, 7, 6, 13, 4, 8, 1, 10],
    skills: 'Melee 4, Stealth 3, Awareness 3',
    weapons: 'Scything limb Str-2 cut Pierce 2, Cold breath 8 fr Ignores Dex/Projectiles',
    armor: { name: 'Barnacled carapace', armor: 7 },
    overrides: { health: 32 },
    apAdjustment: 1,
    immune: ['fr', 'tox'],
    resistant: ['fat', 'pi'],
    vulnerable: ['burn'],
    notes: 'One blow can kill. Call for Panic-10 when it surfaces. It drags one body under, and leaves.',
  },
]

export const bestiary = CREATURES.map(({ name, tag, body, minion, notes, stats, skills, weapons, ...rest }) =>
  starterTemplate(
    { name, tag, body, minion, notes },
    {
      ...rest,
      stats: Object.fromEntries(STATS.map((stat, i) => [stat, stats[i]])),
      skills: readSkills(skills),
      weapons: readWeapons(weapons),
    },
  ),
)
