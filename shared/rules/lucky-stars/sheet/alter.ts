import type { Id } from '../../../engine/records'
import { bleedings, conditionOf, standing } from '../conditions/standing'
import type { StarsCharacter, StarsWorld } from '../game'
import { maxDef, maxLuck, maxVit } from './scores'
import type { Sheet } from './sheet'
import type { Condition, Effect, State, Wound } from './state'

export const freshState = (sheet: Sheet): Partial<State> => ({
  def: maxDef({ sheet }),
  vit: maxVit({ sheet }),
  luck: maxLuck({ sheet }),
})

/** Whatever follows from the rest of the state, with nothing rolled. */
export function settled(character: StarsCharacter): StarsCharacter {
  const { state } = character
  const helpless = standing(character) !== 'up'
  // Unconscious is implied at 0 VIT, so that the first point back wakes. Air wakes someone whom its lack knocked out.
  const moot = ({ kind, breathless }: Condition) =>
    kind === 'unconscious' && (state.vit === 0 || (breathless && !conditionOf(character, 'asphyxiating')))
  if (state.conditions.some(moot)) {
    return settled({ ...character, state: { ...state, conditions: state.conditions.filter((one) => !moot(one)) } })
  }
  const def = Math.min(state.def, maxDef(character))
  const vit = Math.min(state.vit, maxVit(character))
  const bloodDie = state.bloodDie !== 8 && bleedings(character).length ? state.bloodDie : 8
  const mustStop = helpless && (state.ap !== 0 || state.dressing !== null)
  if (def === state.def && vit === state.vit && bloodDie === state.bloodDie && !mustStop) return character
  return { ...character, state: { ...state, def, vit, bloodDie, ...(helpless && { ap: 0, dressing: null }) } }
}

/** Once play has gone on, an edit's reverse brings back only lost VIT and spent Luck, and only until those change. */
function stillDisplaced({ displaced }: State, change: Partial<State>): State['displaced'] {
  const vit = change.vit === undefined ? displaced?.vit : undefined
  const luck = change.luck === undefined ? displaced?.luck : undefined
  return vit === undefined && luck === undefined ? undefined : { vit, luck }
}

/** Every change that the rules make goes through here. */
export function alter(world: StarsWorld, who: Id, change: Partial<State>): StarsCharacter {
  const character = world.character(who)
  const state = { ...character.state, ...change }
  if (state.displaced) state.displaced = stillDisplaced(state, change)
  return world.characters.save(settled({ ...character, state }))
}

export const alterWound = (world: StarsWorld, who: Id, id: Id, change: Partial<Wound>) =>
  alter(world, who, {
    wounds: world.character(who).state.wounds.map((wound) => (wound.id === id ? { ...wound, ...change } : wound)),
  })

export const alterCondition = (world: StarsWorld, who: Id, id: Id, change: Partial<Condition>) =>
  alter(world, who, {
    conditions: world.character(who).state.conditions.map((one) => (one.id === id ? { ...one, ...change } : one)),
  })

export const alterEffect = (world: StarsWorld, who: Id, id: Id, change: Partial<Effect>) =>
  alter(world, who, {
    effects: world.character(who).state.effects.map((one) => (one.id === id ? { ...one, ...change } : one)),
  })

export function resetDef(world: StarsWorld, who: Id): StarsCharacter {
  const character = world.character(who)
  const def = maxDef(character)
  return character.state.def === def && !character.state.displaced ? character : alter(world, who, { def })
}
