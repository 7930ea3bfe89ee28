import { z } from 'zod'

export const BODIES = ['person', 'beast', 'machine', 'vehicle'] as const
export type Body = (typeof BODIES)[number]

type Embodied = { name: string; sheet: { body: Body } }

export const bodyField = z.enum(BODIES, 'A body is a person, a beast, a machine or a vehicle.')

/** Machines and vehicles do not panic, and are repaired instead of healed. */
export const isMechanical = (body: Body | undefined) => body === 'machine' || body === 'vehicle'

export const isVehicle = ({ sheet }: { sheet: { body: Body } }) => sheet.body === 'vehicle'

/** How a wound or a card records its bearer's body. A person's is left out. */
export const bodyTag = (body: Body): Body | undefined => (body === 'person' ? undefined : body)

const LIMB_NAMES: Partial<Record<Body, Partial<Record<string, string>>>> = {
  beast: { arm: 'foreleg', leg: 'hind leg', hand: 'paw' },
  machine: { hand: 'gripper' },
  vehicle: { arm: 'mount', leg: 'wheel', hand: 'mount' },
}

/** What stands for an arm, a leg or a hand on this body. */
export const limbName = (limb: string, body: Body = 'person') => LIMB_NAMES[body]?.[limb] ?? limb

export const whyNoMedicine = ({ name, sheet: { body } }: Embodied) =>
  isMechanical(body) ? `${name} is a ${body}, and is repaired instead of healed.` : null

/** Treatment and repair take hands. */
export const canTreat = ({ sheet: { body } }: Pick<Embodied, 'sheet'>) => body === 'person' || body === 'machine'

export const whyNoCarer = (character: Embodied) =>
  canTreat(character) ? null : `${character.name} is a ${character.sheet.body}, and cannot treat anyone.`

const DAMAGE_WORDS: Partial<Record<string, string>> = {
  Unhurt: 'Undamaged',
  Hurt: 'Damaged',
  'Badly hurt': 'Badly damaged',
  'Barely standing': 'Barely running',
  Unconscious: 'Shut down',
  Down: 'Stopped',
  Dead: 'Destroyed',
}

/** "Badly hurt", or of a machine "Badly damaged". */
export const healthWordFor = (body: Body, word: string) => (isMechanical(body) && DAMAGE_WORDS[word]) || word
