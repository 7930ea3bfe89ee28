import { starterTemplate, type Starter } from '../../roster/starter'
import { statBlock, type MoreOfSheet } from './sheet/stat-block'

interface Creature extends Starter {
  level: number
  attributes: number[]
  weapons: string
  more?: MoreOfSheet
}

/** From the least dangerous to the most. */
const CREATURES: Creature[] = [
  {
    name: 'Duct Nipper',
    tag: 'beast',
    body: 'beast',
    minion: true,
    level: 1,
    attributes: [2, -1, 1, 0, 0, 1, 0, 0],
    weapons: 'Nip DEX stab',
    more: { size: 'tiny' },
    notes: 'Eats insulation, and arrives by the dozen. A loud noise sends them back into the walls.',
  },
  {
    name: 'Dock Tough',
    tag: 'people',
    minion: true,
    level: 2,
    attributes: [2, 1, 0, 2, 0, 0, 0, 0],
    weapons: 'Pry bar STR, Fists STR non-lethal',
    notes: 'Hired this morning. Leaves when the one who is paying does.',
  },
  {
    name: 'Card Sharp',
    tag: 'people',
    level: 4,
    attributes: [0, 2, 3, 0, 1, 2, 3, 1],
    weapons: 'Sleeve pistol DEX ammo d4 range 20 single shot, Razor DEX slash',
    notes: 'Talks until the last moment, and then starts the fight.',
  },
  {
    name: 'Customs Drone',
    tag: 'machine',
    body: 'machine',
    level: 3,
    attributes: [2, 0, 2, 1, 1, 3, 0, 0],
    weapons: 'Compliance dart DEX shock non-lethal',
    more: { size: 'small', armor: { name: 'Casing', def: 2 }, full: ['toxin', 'mental'], weak: ['shock'] },
    notes: 'Reads out the regulation as it fires. Stops at once for the right form.',
  },
  {
    name: 'Frost Jackal',
    tag: 'beast',
    body: 'beast',
    level: 4,
    attributes: [2, 3, 0, 2, 0, 3, 0, 1],
    weapons: 'Bite STR+1 stab',
    more: { partial: ['cold'], weak: ['burn'] },
    notes: 'Circles with two others, and goes for anyone who is Bleeding.',
  },
  {
    name: 'Station Constable',
    tag: 'people',
    level: 5,
    attributes: [2, 1, 2, 2, 1, 2, 1, 2],
    weapons: 'Crackle stick STR blunt shock non-lethal, Sidearm DEX ammo d8 range 40',
    more: { armor: { name: 'Duty vest', def: 2 } },
    notes: 'Draws the sidearm only after someone else has drawn blood.',
  },
  {
    name: 'Hull Pirate',
    tag: 'people',
    level: 6,
    attributes: [3, 2, 2, 2, 0, 1, 1, 1],
    weapons: 'Hatch axe STR+1, Rivet gun DEX ammo d6 range 20',
    more: { armor: { name: 'Patched pressure suit', def: 2 }, partial: ['cold'] },
    notes: 'Comes in through the wall. Wants the cargo, and will bargain for it when hurt.',
  },
  {
    name: 'Spore Shambler',
    tag: 'horror',
    level: 6,
    attributes: [3, 0, 0, 4, 0, 1, 0, 3],
    weapons: 'Sodden arm STR blunt, Spore puff FORT toxin inflicts Sick',
    more: { full: ['toxin'], partial: ['physical'], weak: ['burn'] },
    notes: 'Was the gardener, and still tends the beds.',
  },
  {
    name: 'Writ Hunter',
    tag: 'people',
    level: 8,
    attributes: [1, 3, 4, 2, 2, 3, 1, 3],
    weapons: 'Long carbine DEX+1 ammo d10 range 120 min range 10, Tangle caster DEX blunt non-lethal inflicts Prone',
    more: { armor: { name: 'Plated coat', def: 3 } },
    notes: 'Has one name on the writ, and ignores everyone else until they get in the way.',
  },
  {
    name: 'Static Chorister',
    tag: 'horror',
    level: 9,
    attributes: [0, 3, 1, 1, 3, 3, 4, 4],
    weapons: 'Hymn WILL mental, Shriek CHA sonic',
    more: { full: ['mental', 'toxin'], partial: ['physical'], weak: ['sonic'] },
    notes: 'Heard on every radio before it is seen. Those who meet its eyes are Frightened.',
  },
  {
    name: 'Claim Jumper’s Buggy',
    tag: 'vehicle',
    body: 'vehicle',
    level: 8,
    attributes: [2, 3, 2, 4, 0, 1, 0, 0],
    weapons: 'Roof gun DEX+1',
    more: {
      size: 'large',
      spaces: 4,
      armor: { name: 'Roll cage', def: 3 },
      modifiers: { speed: 75 },
      full: ['toxin', 'mental'],
    },
    notes: 'Shoots on the way in, and then runs down whoever is still standing.',
  },
  {
    name: 'Rogue Ore Crusher',
    tag: 'machine',
    body: 'machine',
    level: 9,
    attributes: [3, 2, 0, 5, 0, 0, 0, 4],
    weapons: 'Jaws STR blunt, Slag jet DEX+3 d10 burn range 15',
    more: { size: 'large', armor: { name: 'Mine plate', def: 5 }, full: ['toxin', 'mental'], weak: ['shock'] },
    notes: 'Has decided that the crew are ore. There is a stop switch, on its back.',
  },
  {
    name: 'Wreck Mother',
    tag: 'horror',
    body: 'beast',
    level: 14,
    attributes: [3, 4, 2, 6, 1, 4, 0, 5],
    weapons: 'Girder claw STR, Reactor breath FORT d10 radiation extreme',
    more: {
      size: 'huge',
      armor: { name: 'A shell of dead ships', def: 6 },
      modifiers: { ap: 2 },
      full: ['cold', 'radiation'],
      partial: ['burn'],
    },
    notes: 'One good hit takes several VIT. It wants the ship, not the crew, so running works.',
  },
]

export const bestiary = CREATURES.map(({ level, attributes, weapons, more, ...starter }) =>
  starterTemplate(starter, statBlock(level, attributes, weapons, more)),
)
