import { z } from 'zod'
import { looseList, looseNumber, looseText, numberOr } from '../../../files/loose-json'

const zero = numberOr(0)
const attribute = z.object({ base: zero, mods: zero }).prefault({})
const worn = z.object({ name: looseText, defBonus: zero, dexAgiPenalty: zero, notes: looseText }).prefault({})
const weapon = z.object({ name: looseText, atkBonus: looseText, dmg: looseText, ammo: looseText, notes: looseText })

/** The parts that we read of what the game's official digital character sheet saves. */
export const savedSchema = z.object({
  characterName: looseText,
  playerName: looseText,
  archetype: looseText,
  level: looseNumber,
  size: looseText,
  str: attribute,
  agi: attribute,
  dex: attribute,
  fort: attribute,
  kno: attribute,
  ins: attribute,
  cha: attribute,
  will: attribute,

  luckBase: looseNumber,
  luckMods: zero,
  vitalityMods: zero,
  defenseMods: zero,
  stressMods: zero,
  initiativeMods: zero,
  actionPointsMods: zero,
  speedMods: zero,
  grappleMods: zero,
  stealthMods: zero,
  currentLuck: looseNumber,
  currentVitality: looseNumber,
  currentDefense: zero,
  currentStress: zero,

  weapons: looseList(weapon),
  armor: worn,
  equipment: worn,
  equipmentSlots: z.record(z.string(), looseText).default({}),
  inventoryItems: looseList(z.object({ name: looseText })),
  inventoryNotes: looseText,
  currency: looseText,

  traits: looseText,
  proficiencies: looseText,
  abilities: looseText,
  languages: looseText,
  description: looseText,
  height: looseText,
  weight: looseText,
  woundsConditions: looseList(looseText),
  healthNotes: looseText,
  initiativeNotes: looseText,
  speedNotes: looseText,
  additionalStats: looseText,
  tracker: looseText,
  notes1: looseText,
  notes2: looseText,
  notes3: looseText,
  notes4: looseText,
})
export type Saved = z.infer<typeof savedSchema>
export type SavedWeapon = z.infer<typeof weapon>
