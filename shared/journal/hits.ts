import { z } from 'zod'
import { stepsSchema } from '../engine/actions/schema'
import type { Draft } from '../engine/characters'
import type { CommandRequest } from '../engine/command'
import { groupAttackSchema, sharedOut } from '../engine/fight/group-attack'
import type { JournalLine } from '../engine/journal'
import type { Character, GameTypes, Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { AMENDED_CHARACTERS, amendedCharactersSchema } from './amendment'

/** A number that is null was left to the dice. */
export type HitField = { id: string; label: string } & (
  | { kind: 'number'; value: number | null; most: number }
  | { kind: 'choice'; value: string; options: { value: string; label: string }[] }
  | { kind: 'tick'; value: boolean }
)

/** The fields that the GM has changed, by id. */
export type HitValues = Record<string, HitField['value']>

/** One target's part of a command, as the GM can change it afterwards. The command names its targets in `who`. */
export interface HitForm {
  targets: Id[]
  fields: HitField[]
  /** What these changes replace in the command's input, when the hit lands on `target`. */
  input(changed: HitValues, target: Id): Record<string, unknown>
  /** What else changes in the input when one of several targets is struck out. */
  without?(target: Id): Record<string, unknown>
}

interface Dealt {
  who: Id[]
  amount: number
  shares: Record<string, number>
}

/** The form for damage that was given as a number. In a blast, the amount is one target's alone. */
export function damageForm({ who, shares, ...dealt }: Dealt, target: Id, others: HitField[]): HitForm {
  const amount = shares[target] ?? dealt.amount
  return {
    targets: who,
    fields: [{ id: 'amount', label: 'Damage', kind: 'number', value: amount, most: LIMITS.damage }, ...others],
    input: ({ amount: own = amount, ...rest }, now) =>
      who.length > 1 ? { ...rest, shares: { ...shares, [now]: own } } : { ...rest, amount: own, shares: {} },
  }
}

/** The form for an attack, whose damage follows from its total. */
export const attackForm = ({ who, total }: { who: Id[]; total?: number }, others: HitField[]): HitForm => ({
  targets: who,
  fields: [{ id: 'total', label: 'Attack total', kind: 'number', value: total ?? null, most: LIMITS.score }, ...others],
  input: (changed) => changed,
})

/** A group's attacks on one target can be moved, or struck out. Each roll is amended by itself. */
function groupAttackForm({ input }: CommandRequest): HitForm | null {
  const attack = groupAttackSchema.safeParse(input).data
  if (!attack) return null
  const others = (target: Id) => [...sharedOut(attack)].flatMap(([id, attackers]) => (id === target ? [] : attackers))
  return { targets: attack.who, fields: [], input: () => ({}), without: (target) => ({ attackers: others(target) }) }
}

const ACTION_COMMANDS = ['befall', 'takeAction', 'useItem']
const actionInput = z.object({ who: z.array(z.number()).default([]), steps: stepsSchema.default([]) })

/** The form for damage from an action, an item or a hazard. Only a hazard's amount is in its command, to be changed. */
function actionForm({ name, input }: CommandRequest): HitForm | null {
  if (!ACTION_COMMANDS.includes(name)) return null
  const { who, steps } = actionInput.parse(input)
  const [dealt, ...more] = steps.filter((step) => step.kind === 'damage')
  if (!dealt || more.length) return { targets: who, fields: [], input: () => ({}) }
  const label = who.length > 1 ? 'Damage to each' : 'Damage'
  return {
    targets: who,
    fields: [
      { id: 'plus', label, kind: 'number', value: dealt.amount.dice ? null : dealt.amount.plus, most: LIMITS.damage },
    ],
    input: ({ plus }) =>
      typeof plus === 'number'
        ? { steps: steps.map((step) => (step === dealt ? { ...step, amount: { plus } } : step)) }
        : {},
  }
}

/** What a game says of a hit that is being put right. */
export interface HitRules<out G extends GameTypes = GameTypes> {
  /** Null if the command is no kind of hit. */
  form(command: AmendableCommand<G>, target: Id): HitForm | null
  armor(character: Character<G>): number
  /** The edit that gives a character this much armor. */
  wearing(character: Character<G>, armor: number): Draft
  /** A character's injuries, armor and conditions, each in a few words, so that before and after can be compared. */
  facts(character: Character<G>): string[]
}

/** A command that can still be amended. */
export interface AmendableCommand<out G extends GameTypes = GameTypes> {
  name: string
  label: string
  input: unknown
  inputLog: Record<string, unknown>
  /** Those asked for, as they stood just before it. */
  characters: Character<G>[]
}

export interface Hit {
  commandId: number
  command: AmendableCommand
  form: HitForm
  target: Character
}

/** The hit that a line tells of, or null if its harm came from something else, such as bleeding. */
export function hitOf(
  rules: HitRules,
  command: AmendableCommand,
  line: Pick<JournalLine, 'commandId' | 'who'>,
): Hit | null {
  for (const target of command.characters.filter(({ id }) => line.who.includes(id))) {
    const form = actionForm(command) ?? rules.form(command, target.id) ?? groupAttackForm(command)
    if (form?.targets.includes(target.id)) return { commandId: line.commandId, command, form, target }
  }
  return null
}

export interface Correction {
  target: Character
  /** The armor that `target` really had. */
  armor: number
  changed: HitValues
}

/** The amendment that makes a hit what the GM now says it was. */
export function corrected(rules: HitRules, hit: Hit, { target, armor, changed }: Correction) {
  const who = hit.form.targets.map((id) => (id === hit.target.id ? target.id : id))
  const amendedCharacters = amendedCharactersSchema.parse(hit.command.inputLog[AMENDED_CHARACTERS] ?? {})
  if (armor !== armorAt(rules, hit, target)) amendedCharacters[target.id] = rules.wearing(target, armor)
  return {
    commandId: hit.commandId,
    input: { ...hit.form.input(changed, target.id), who },
    overrides: { [AMENDED_CHARACTERS]: amendedCharacters },
    label: target.id === hit.target.id ? `Change the hit on ${target.name}` : `Move the hit to ${target.name}`,
  }
}

/** The target's armor at the time of the hit, which an earlier correction may have set. */
export function armorAt(rules: HitRules, { command }: Hit, character: Character): number {
  const draft = amendedCharactersSchema.parse(command.inputLog[AMENDED_CHARACTERS] ?? {})[character.id]
  const { sheet, state } = character
  return rules.armor({ ...character, sheet: { ...sheet, ...draft?.sheet }, state: { ...state, ...draft?.state } })
}

/** The amendment that takes a hit back. The rest of a blast stands. */
export function struckOut({ commandId, form, target }: Hit) {
  const who = form.targets.filter((id) => id !== target.id)
  return {
    commandId,
    label: `Strike out the hit on ${target.name}`,
    ...(who.length ? { input: { ...form.without?.(target.id), who } } : { strike: true }),
  }
}
