import type { WoundType } from '@shared/rules/lucky-stars/names'
import { defineShortcuts } from '../actions/bindings'

/** The key that picks a wound's card. F and Shift+F lay the cards out, so a second press must not deal a fracture. */
export const woundKey = (type: WoundType) => (type === 'fracture' ? 'R' : type.charAt(0).toUpperCase())

export const { shortcuts, keysOf: starsKeys } = defineShortcuts('These Lucky Stars', {
  'roll.open': ['Encounter', 'Roll', 'T'],
  'wound.add': ['Encounter', 'Add a wound', 'F'],
  'def.reset': ['Encounter', 'Reset DEF', 'Z'],
  'ap.spendAll': ['Encounter', 'Spend the rest of the AP', 'Shift+S'],
  'weapon.reload': ['Encounter', 'Reload', 'Shift+R'],
  'dressing.continue': ['Encounter', 'Go on with a dressing', 'G'],
  'stars.pressure': ['Encounter', 'Apply pressure', 'P'],
  'damage.nonLethal': ['Encounter', 'Non-lethal', 'X'],
  'damage.extreme': ['Encounter', 'Extreme damage', 'I'],
  'strike.more': ['Encounter', 'More advantage on this attack', '+', '='],
  'strike.less': ['Encounter', 'Less advantage on this attack', '-'],
  'strike.luck': ['Encounter', 'Luck on this attack', 'L'],
  'strike.exposed': ['Encounter', 'Δ advantage on this attack', 'O'],
  'strike.surprise': ['Encounter', 'Surprise on this attack', 'U'],
  'strike.badRange': ['Encounter', 'Range on this attack', 'Shift+L'],
  'strike.cover': ['Encounter', 'Cover on this attack', 'Shift+U'],
  'strike.obscured': ['Encounter', 'Obscured on this attack', 'Shift+I'],
  'amend.luck': ['Encounter', 'Luck on the last roll', 'L'],
  'amend.less': ['Encounter', 'Less advantage on the last roll', 'J'],
  'amend.more': ['Encounter', 'More advantage on the last roll', 'K'],
  'amend.exposed': ['Encounter', 'Δ advantage on the last roll', 'O'],
  'amend.surprise': ['Encounter', 'Surprise on the last roll', 'U'],
  'amend.wound': ['Encounter', 'Change the last wound', 'Shift+F'],
})
