import { z } from 'zod'
import { sum } from '../../../engine/dice/table'
import { parseOrRefuse } from '../../../engine/records/fields'
import { orRefusal, Refusal } from '../../../engine/refusal'
import { signed } from '../../../engine/text/phrase'
import { sameText } from '../../../engine/text/typed-text'
import { choiceCell } from '../../../files/cells'
import { filled, labelled, lines } from '../../../files/loose-json'
import type { FileRules, Note } from '../../../files/rules'
import { itemIn } from '../actions/starter-items'
import { CONDITION_RULES } from '../conditions/condition-rules'
import type { Stars } from '../game'
import { ATTRIBUTES, GIVEN_CONDITIONS, SIZES, type GivenCondition } from '../names'
import { maxVit } from '../sheet/scores'
import { sheetSchema, type Sheet } from '../sheet/sheet'
import { readWounds } from '../sheet/typed-harm'
import { heldBy, stressHeldBy } from '../wounds/wound-types'
import { savedSchema, type Saved } from './saved-sheet'
import { supplyDieIn, weaponOf } from './saved-weapons'

const USUAL_LUCK = 3

const someOf = (parts: string[], separator = '; ') => parts.filter(Boolean).join(separator)

function sheetOf(saved: Saved, note: Note): Sheet {
  const { armor, equipment } = saved
  if (!saved.level) note('The sheet has no level, so level 1 is used.')
  const sheet = parseOrRefuse(sheetSchema, {
    archetype: saved.archetype,
    level: saved.level || 1,
    // "Small/-1"
    size: choiceCell(saved.size.split('/')[0] || 'medium', SIZES),
    attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, saved[name].base + saved[name].mods])),
    modifiers: {
      def: saved.defenseMods,
      vit: saved.vitalityMods,
      threshold: saved.stressMods,
      initiative: saved.initiativeMods,
      ap: saved.actionPointsMods,
      speed: saved.speedMods,
      luck: (saved.luckBase ?? USUAL_LUCK) - USUAL_LUCK + saved.luckMods,
      grapple: saved.grappleMods,
    },
    armor: {
      name: someOf([armor.name, equipment.name], ', '),
      def: armor.defBonus + equipment.defBonus,
      penalty: armor.dexAgiPenalty + equipment.dexAgiPenalty,
    },
    medicTraining: /medic(al)? training/i.test(lines(saved.proficiencies, saved.traits, saved.abilities)),
  })
  return { ...sheet, weapons: saved.weapons.filter(({ name }) => name).map((weapon) => weaponOf(weapon, sheet, note)) }
}

const carried = ({ equipmentSlots, inventoryItems }: Saved) => [
  ...Object.values(equipmentSlots),
  ...inventoryItems.map(({ name }) => name),
]

/** The wounds in a line such as "Minor puncture, left thigh (dressed)". None if any of it is something else. */
function woundsIn(line: string) {
  const wounds = orRefusal(() => readWounds(line.replace(/[,:](?!\s*(?:minor|major)\b)/gi, ' ')))
  return wounds instanceof Refusal ? [] : wounds
}

/** Dying and Unconscious go with VIT, which the sheet gives by itself. */
const IMPORTED = GIVEN_CONDITIONS.filter((kind) => kind !== 'dying' && kind !== 'unconscious')

/** The conditions in a line such as "Shaken, prone". None if any of it is something else. */
function conditionsIn(line: string) {
  const names = line.split(/[,;]/)
  const kinds = names.flatMap((name) => IMPORTED.find((kind) => sameText(kind, name.trim())) ?? [])
  return kinds.length === names.length ? kinds : []
}

/** The sheet does not say how long is left, so a timed condition gets its average. */
function importedCondition(kind: GivenCondition) {
  const { lasts } = CONDITION_RULES[kind]
  const rounds = lasts && Math.floor((lasts.dice * (lasts.sides + 1)) / 2 + lasts.plus)
  return { kind, timer: rounds ? { rounds, counting: false } : null }
}

const freeText = ({ woundsConditions }: Saved) =>
  woundsConditions.filter((line) => line && !woundsIn(line).length && !conditionsIn(line).length)

function textsOf(saved: Saved) {
  const wounds = someOf(freeText(saved))
  const remarks = [...saved.weapons, { ...saved.armor, ammo: '' }, { ...saved.equipment, ammo: '' }].map(
    ({ name, ammo, notes }) =>
      labelled(name || 'Worn', someOf([/\dd\d|\bd\d/i.test(ammo) ? '' : labelled('ammunition', ammo), notes])),
  )
  return filled({
    player: saved.playerName,
    money: saved.currency,
    traits: lines(
      saved.traits,
      labelled('Proficiencies', saved.proficiencies),
      labelled('Abilities', saved.abilities),
      labelled('Languages', saved.languages),
      saved.stealthMods !== 0 && `Stealth ${signed(saved.stealthMods)}`,
    ),
    gear: lines(someOf(carried(saved)), ...remarks, saved.inventoryNotes),
    notes: lines(
      saved.description,
      someOf([labelled('Height', saved.height), labelled('Weight', saved.weight)]),
      labelled('Wounds and conditions', wounds),
      labelled('Health', saved.healthNotes),
      labelled('Initiative', saved.initiativeNotes),
      labelled('Speed', saved.speedNotes),
      labelled('Tracker', saved.tracker),
      saved.additionalStats,
      saved.notes1,
      saved.notes2,
      saved.notes3,
      saved.notes4,
    ),
  })
}

function stateOf(saved: Saved, sheet: Sheet, note: Note) {
  const { currentDefense: def, currentVitality: vit, currentLuck: luck, currentStress: stress } = saved
  const full = maxVit({ sheet })
  // A sheet starts at VIT 1 and DEF 0, and leaves them there as the scores are filled in.
  const unplayed = vit === 1 && !def && !stress && !saved.woundsConditions.some(Boolean)
  if (unplayed && full > 1) note('Its current VIT and DEF are still those of a new sheet, so both are taken as full.')
  const kit = carried(saved).find((name) => /\bmed(ic(al)?)?[ -]?kit/i.test(name))
  if (kit && !supplyDieIn(kit)) note(`The sheet gives no supply die for “${kit}”. Set one to use it for dressings.`)
  const wounds = saved.woundsConditions.flatMap(woundsIn)
  // The sheet's Stress is a total, and here each wound holds its own.
  const held = sum(wounds.map(stressHeldBy))
  const onWounds = new Set<string>(wounds.flatMap(heldBy))
  const conditions = [...new Set(saved.woundsConditions.flatMap(conditionsIn))].filter((kind) => !onWounds.has(kind))
  return {
    wounds,
    conditions: conditions.map(importedCondition),
    // An untouched sheet has a DEF of 0, which no character ever has.
    ...(def > 0 && { def }),
    ...(vit !== null && !unplayed && { vit: Math.max(0, vit) }),
    ...(luck !== null && { luck }),
    stress: [{ amount: Math.max(0, stress - held) }],
    kit: supplyDieIn(kit ?? ''),
    items: carried(saved).flatMap((line) => itemIn(line) ?? []),
  }
}

const shaped = z.object({ fort: z.object({}), kno: z.object({}) })

export const officialSheet: FileRules<Stars>['tool'] = {
  what: 'a character saved by the These Lucky Stars digital sheet',
  wrote: (json) => shaped.safeParse(json).success,
  arrival(json) {
    const saved = parseOrRefuse(savedSchema, json)
    const name = saved.characterName || someOf(['Unnamed', saved.playerName && `(${saved.playerName})`], ' ')
    return {
      name,
      origin: `sheet:${name}`,
      read(note) {
        if (!saved.characterName) note('The sheet has no name.')
        for (const line of freeText(saved))
          note(`“${line}” is not written as a wound or a condition, and is kept in the notes.`)
        return { name, ...textsOf(saved), sheet: sheetOf(saved, note) }
      },
      state: (sheet, note) => stateOf(saved, sheet, note),
    }
  },
}
