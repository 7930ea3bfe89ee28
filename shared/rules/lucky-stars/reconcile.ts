import type { Id } from '../../engine/records'
import type { StarsCharacter, StarsWorld } from './game'
import { maxDef, maxLuck, maxVit } from './scores'
import type { Sheet } from './sheet'
import { bleedings, conditionOf, standing } from './standing'
import type { Condition, State, Wound } from './state'
import { DRESSING, heldBy } from './wound-types'

export const freshState = (sheet: Sheet): Partial<State> => ({
  def: maxDef({ sheet }),
  vit: maxVit({ sheet }),
  luck: maxLuck({ sheet }),
})

/** Whatever follows from the rest of her state, with nothing rolled. */
function settled(character: StarsCharacter): StarsCharacter {
  const { state } = character
  const helpless = standing(character) !== 'up'
  // At 0 VIT nothing else keeps her under, and she wakes with her first point; air wakes whom its lack knocked out.
  const moot = ({ kind, breathless }: Condition) =>
    kind === 'unconscious' && (state.vit === 0 || (breathless && !conditionOf(character, 'asphyxiating')))
  if (state.conditions.some(moot)) {
    return settled({ ...character, state: { ...state, conditions: state.conditions.filter((one) => !moot(one)) } })
  }
  return {
    ...character,
    state: {
      ...state,
      def: Math.min(state.def, maxDef(character)),
      vit: Math.min(state.vit, maxVit(character)),
      bloodDie: bleedings(character).length ? state.bloodDie : 8,
      ap: helpless ? 0 : state.ap,
      dressing: helpless ? null : state.dressing,
    },
  }
}

/** Every change that the rules make goes through here. */
export function alter(world: StarsWorld, who: Id, change: Partial<State>): StarsCharacter {
  const character = world.character(who)
  return world.characters.save(settled({ ...character, state: { ...character.state, ...change } }))
}

export const alterWound = (world: StarsWorld, who: Id, id: Id, change: Partial<Wound>) =>
  alter(world, who, {
    wounds: world.character(who).state.wounds.map((wound) => (wound.id === id ? { ...wound, ...change } : wound)),
  })

export const alterCondition = (world: StarsWorld, who: Id, id: Id, change: Partial<Condition>) =>
  alter(world, who, {
    conditions: world.character(who).state.conditions.map((one) => (one.id === id ? { ...one, ...change } : one)),
  })

export function resetDef(world: StarsWorld, who: Id): StarsCharacter {
  const character = world.character(who)
  const def = maxDef(character)
  return character.state.def === def ? character : world.changeState(who, { def })
}

/** A wound that is marked dressed by hand takes the longest heal time, which the GM can then change. */
function woundInOrder(world: StarsWorld, wound: Wound): Wound {
  const healDays = wound.healDays ?? (wound.dressed ? 4 + DRESSING[wound.severity].days : null)
  return {
    ...wound,
    id: wound.id || world.newId(),
    minute: wound.minute ?? world.campaign.minute,
    conditions: [...new Set(wound.conditions)],
    healDays,
    daysHealed: healDays === null ? 0 : Math.min(wound.daysHealed, healDays - 1),
    pressed: wound.pressed && heldBy(wound).includes('bleeding'),
  }
}

const isRepeat = ({ kind, part }: Condition, place: number, all: Condition[]) =>
  kind !== 'bleeding' && all.findIndex((other) => other.kind === kind && other.part === part) < place

/** A change to her sheet moves a score that was full along with its maximum. */
function following(character: StarsCharacter, before: StarsCharacter | null): Partial<State> {
  if (!before || before.sheet === character.sheet) return {}
  const follow = (field: 'def' | 'vit' | 'luck', most: typeof maxDef) => {
    const now = character.state[field]
    return now === before.state[field] && now === most(before) ? most(character) : now
  }
  return { def: follow('def', maxDef), vit: follow('vit', maxVit), luck: follow('luck', maxLuck) }
}

/** Keeps what the GM has typed in step with itself. The Dying have no VIT, so giving her some ends it. */
export function reconcile(world: StarsWorld, character: StarsCharacter, before: StarsCharacter | null): StarsCharacter {
  const state = { ...character.state, ...following(character, before) }
  const healed = before?.state.vit === 0 && state.vit > 0
  const conditions = state.conditions
    .filter((one, place, all) => !isRepeat(one, place, all) && !(one.kind === 'dying' && (healed || character.minion)))
    .map((condition) => ({ ...condition, id: condition.id || world.newId() }))
  return settled({
    ...character,
    state: {
      ...state,
      vit: conditions.some(({ kind }) => kind === 'dying') ? 0 : state.vit,
      stress: state.stress.filter(({ amount }) => amount > 0),
      wounds: state.wounds.map((wound) => woundInOrder(world, wound)),
      conditions,
      effects: state.effects.map((effect) => ({ ...effect, id: effect.id || world.newId() })),
    },
  })
}
