import { sum } from '../../../engine/dice/table'
import { same } from '../../../engine/replayed-edit'
import { conditionOf, standing } from '../conditions/standing'
import type { StarsCharacter, StarsWorld } from '../game'
import { HELD_CONDITIONS } from '../names'
import { DRESSING } from '../wounds/wound-types'
import { settled } from './alter'
import { maxDef, maxLuck, maxVit } from './scores'
import type { Condition, Displaced, State, Wound } from './state'
import { onBody } from '../bodies/machines'

// The GM's edits by hand. Whatever an edit pushes out is kept in `displaced`, so that its reverse changes nothing.

/** A wound that is ticked as dressed takes the longest heal time, and gives it up if it is unticked that same day. */
function healTime(wound: Wound, before: Wound | undefined): Pick<Wound, 'healDays' | 'healDaysAssumed'> {
  const { dressed, healDays, healDaysAssumed, daysHealed } = wound
  const longest = 4 + DRESSING[wound.severity].days
  if (dressed && healDays === null) return { healDays: longest, healDaysAssumed: true }
  const unticked = before?.dressed && !dressed && healDaysAssumed && healDays === longest && !daysHealed
  return unticked ? { healDays: null, healDaysAssumed: undefined } : { healDays, healDaysAssumed }
}

function woundInOrder(world: StarsWorld, wound: Wound, before: Wound | undefined): Wound {
  const time = healTime(wound, before)
  return {
    ...wound,
    ...time,
    id: wound.id || world.newId(),
    minute: wound.minute ?? world.campaign.minute,
    conditions: HELD_CONDITIONS.filter((kind) => wound.conditions.includes(kind)),
    daysHealed: time.healDays === null ? 0 : Math.min(wound.daysHealed, time.healDays - 1),
  }
}

const isRepeat = ({ kind, part }: Condition, place: number, all: Condition[]) =>
  kind !== 'bleeding' && all.findIndex((other) => other.kind === kind && other.part === part) < place

/** The lists as they were typed, with ids, and with nothing empty or twice. */
function listsInOrder(world: StarsWorld, state: State, before: State): State {
  const earlier = ({ id }: Wound) => before.wounds.find((wound) => wound.id === id)
  return {
    ...state,
    stress: state.stress.filter(({ amount }) => amount > 0),
    wounds: state.wounds.map((wound) => woundInOrder(world, wound, earlier(wound))),
    conditions: state.conditions
      .filter((one, place, all) => !isRepeat(one, place, all))
      .map((condition) => ({ ...condition, id: condition.id || world.newId() })),
    effects: state.effects.map((effect) => ({ ...effect, id: effect.id || world.newId() })),
  }
}

type Field = keyof Displaced & keyof State

const isTyped = (field: Field, { state }: StarsCharacter, before: StarsCharacter) =>
  !same(state[field], before.state[field])

/**
 * What each field would be with nothing to limit it. VIT and Luck keep their distance from a maximum that the sheet
 * moves. DEF follows its maximum only when it is full.
 */
function unlimited(character: StarsCharacter, before: StarsCharacter): Required<Omit<Displaced, 'stress'>> {
  const { sheet, state } = character
  const displaced = before.state.displaced ?? {}
  const typed = (field: Field) => isTyped(field, character, before)
  const kept = <F extends Field>(field: F) => (typed(field) ? undefined : displaced[field])
  const rise = (field: Field, most: typeof maxDef) =>
    typed(field) ? 0 : most({ sheet, state: before.state }) - most(before)
  return {
    def: kept('def') ?? state.def + (state.def === maxDef(before) ? rise('def', maxDef) : 0),
    vit: (kept('vit') ?? state.vit) + rise('vit', maxVit),
    luck: (kept('luck') ?? state.luck) + rise('luck', maxLuck),
    ap: kept('ap') ?? state.ap,
    spent: kept('spent') ?? state.spent,
    bloodDie: kept('bloodDie') ?? state.bloodDie,
    dressing: kept('dressing') ?? state.dressing,
    conditions: kept('conditions') ?? state.conditions,
    apGiven:
      (displaced.apGiven ?? 0) + (standing(character) === 'up' && !typed('spent') ? state.ap - before.state.ap : 0),
  }
}

const FIELDS: Field[] = ['def', 'vit', 'luck', 'ap', 'spent', 'bloodDie', 'dressing', 'conditions']

/** What `after` has no room for. A value that was typed in this very edit, and did not fit, is simply gone. */
function displacedBy(wanted: Displaced, typed: StarsCharacter, before: StarsCharacter, after: StarsCharacter) {
  // Worn DEF that the sheet's maximum has come down to meet must not pass for full.
  const wasWorn = before.state.def < maxDef(before) && typed.sheet !== before.sheet
  const looksFull = (wasWorn || before.state.displaced?.def === before.state.def) && wanted.def === maxDef(after)
  const isLost = (field: Field) => !same(wanted[field], after.state[field]) || (field === 'def' && looksFull)
  const lost = FIELDS.filter((field) => isLost(field) && !isTyped(field, typed, before))
  const notes = (['apGiven', 'stress'] as const).filter((field) => wanted[field])
  const entries = [...lost, ...notes].map((field) => [field, wanted[field]] as const)
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** Stress is typed as a total. When that comes back to what it was, so do its sources. */
function stressAfter({ stress }: State, before: State) {
  const first = before.displaced?.stress ?? before.stress
  const total = (sources: State['stress']) => sum(sources.map(({ amount }) => amount))
  return total(stress) === total(first) && total(stress) !== total(before.stress)
    ? { stress: first }
    : { stress, first: same(stress, first) ? undefined : first }
}

/**
 * Keeps what the GM has typed in step with itself. A change to the sheet neither knocks anyone out nor wakes them. The
 * Dying have no VIT, so typing some in ends it. AP that is given back counts as not spent.
 */
export function reconcile(world: StarsWorld, typed: StarsCharacter, was: StarsCharacter | null): StarsCharacter {
  const state = onBody(typed.sheet.body, listsInOrder(world, typed.state, (was ?? typed).state))
  const character = { ...typed, state }
  const { apGiven, ...wanted } = unlimited(character, was ?? character)

  const { stress, first } = stressAfter(state, (was ?? character).state)
  const healed = was?.state.vit === 0 && state.vit > 0
  const atZero = state.vit === 0 || (conditionOf(character, 'dying') && !healed && !character.minion)
  const after = settled({
    ...character,
    state: {
      ...state,
      ...wanted,
      stress,
      def: Math.max(1, wanted.def),
      vit: atZero ? 0 : Math.max(1, wanted.vit),
      luck: Math.max(0, wanted.luck),
      spent: Math.max(0, wanted.spent - Math.max(0, apGiven)),
      conditions: wanted.conditions.filter(({ kind }) => kind !== 'dying' || (atZero && !character.minion)),
    },
  })

  const displaced = was ? displacedBy({ ...wanted, apGiven, stress: first }, character, was, after) : undefined
  return { ...after, state: { ...after.state, displaced } }
}
