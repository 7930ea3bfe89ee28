import { itemSchema, stepSchema, type Item, type Step } from '../../../engine/actions/schema'
import { LIMITS } from '../../../engine/records/limits'
import { wholeIn } from '../../../files/cells'
import type { Note } from '../../../files/rules'
import { damageTypeNamed, sameWord, skillNamed, statNamed, type Stat } from '../names'
import { weaponSchema, type Weapon } from '../sheet/sheet'
import { NO_DAMAGE, readDamage, usualFor } from '../sheet/typed-weapons'
import {
  conditionNamed,
  hasProperty,
  propertyValue,
  type Action,
  type Actor,
  type Item as FoundryItem,
} from './foundry-actor'

// An attack becomes a weapon. Anything else that can be used becomes an item.

type Stats = Partial<Record<Stat, number>>
type FoundryEffect = Action['action_effects'][number]

/** An action, with the name that it goes by here and the item, trait or skill that it belongs to. */
interface Owned {
  name: string
  action: Action
  properties: string[]
  owner: FoundryItem
}

function actionsOf(owner: FoundryItem): Owned[] {
  const { name, type, system } = owner
  const all = type === 'action' ? [{ name, system }] : system.actions
  // An attack option changes another attack, and is none itself.
  const actions = all.filter((action) => !action.system.attack_option)
  return actions.map((action) => {
    const own = action.system.properties
    const isTheItem = !action.name || (type === 'item' && actions.length === 1)
    const title = isTheItem ? name : action.name.includes(name) ? action.name : `${name} (${action.name})`
    return { name: title, action: action.system, properties: own.length ? own : system.properties, owner }
  })
}

const damageOf = ({ value }: FoundryEffect) => readDamage(value.replace(/[@\s]/g, '').replace(/[−–—]/g, '-'))

const skillOf = ({ skill }: Action) => {
  const name = skill.replace(/\s*\(.*/, '')
  return skillNamed(name) ?? name
}

const tnOf = ({ tn }: Action) =>
  /^will/i.test(tn) ? 'willpower' : /^defen/i.test(tn) ? 'defense' : (wholeIn(tn) ?? null)

/** It harms the target on a hit, as a weapon's own damage does. */
const isBlow = ({ type, target, when }: FoundryEffect) => type === 'damage' && target !== 'self' && when !== 'failure'

const doesSomething = ({ action }: Owned) => action.action_effects.some(({ type }) => type !== 'defense')

const isCountedOff = ({ type, system }: FoundryItem) =>
  type === 'item' && !/^(weapon|armou?r)s?$/i.test(system.group) && typeof wholeIn(system.uses) === 'number'

const isAttack = (owned: Owned) =>
  !isCountedOff(owned.owner) &&
  (owned.action.action_effects.some(isBlow) || (typeof tnOf(owned.action) === 'string' && doesSomething(owned)))

function bareStep(effect: FoundryEffect, stats: Stats): object {
  const { type, name, subject, value } = effect
  if (type === 'damage') {
    const { damage = NaN, damageStat = null } = damageOf(effect) ?? {}
    const plus = damage + (damageStat ? (stats[damageStat] ?? 5) : 0)
    return { kind: 'damage', amount: { plus }, type: damageTypeNamed(effect.damage_type), addsMargin: true }
  }
  if (type !== 'consequence') return { kind: 'note', text: value.slice(0, LIMITS.name) }
  const condition = conditionNamed(name)
  return condition
    ? { kind: 'condition', condition, ...(subject && { subject }) }
    : { kind: 'effect', effect: { title: subject ? `${name} (${subject})` : name } }
}

function stepsOf({ name, action }: Owned, effects: FoundryEffect[], stats: Stats, note: Note): Step[] {
  if (Object.keys(action.modifiers ?? '').length) note(`${name} comes without its modifiers.`)
  return effects.flatMap((effect) => {
    if (effect.type === 'defense') return []
    const when = effect.when === 'failure' || effect.when === 'always' ? { when: effect.when } : {}
    const { data } = stepSchema.safeParse({
      ...bareStep(effect, stats),
      ...when,
      ...(effect.target === 'self' && { self: true }),
    })
    if (!data) note(`One effect of ${name}, “${effect.name || effect.value}”, was not understood.`)
    return data ?? []
  })
}

const RUN = [
  'Pierce',
  'Parry',
  'Shots',
  'Ignores',
  'Feeble',
  'Stun',
  'Auto',
  'Reload',
  'Str',
  'Hands',
  'Blast',
  'Poison',
]

function weaponOf(owned: Owned, stats: Stats, note: Note): Weapon[] {
  const { name, action, properties, owner } = owned
  const harm = action.action_effects.find(isBlow)
  const usual = usualFor(name)
  const skill = skillOf(action)
  const has = (property: string) => hasProperty(properties, property)
  const valueOf = (property: string) => (has(property) ? propertyValue(properties, property) : undefined)
  const isStun = (step: Step) => step.kind === 'condition' && step.condition === 'stunned' && !step.when && !step.self
  const steps = stepsOf(
    owned,
    action.action_effects.filter((effect) => effect !== harm),
    stats,
    note,
  )
  const others = steps.filter((step) => !isStun(step))
  const labels = properties.filter((property) => property && !RUN.some((run) => hasProperty([property], run)))
  const isPower = [action.group, owner.system.group].some((group) => /^powers?$/i.test(group))

  const fields = {
    name,
    stat: statNamed(action.stat) ?? usual.stat,
    skill: skill || usual.skill,
    ...(harm ? { ...damageOf(harm), type: damageTypeNamed(harm.damage_type) } : NO_DAMAGE),
    pierce: valueOf('Pierce'),
    parry: valueOf('Parry'),
    shots: valueOf('Shots'),
    ignoresArmor: has('Ignores'),
    feeble: has('Feeble'),
    stun: has('Stun') || steps.some(isStun),
    auto: has('Auto'),
    shot: sameWord(skill, 'Melee') ? null : usual.shot,
    autoShots: valueOf('Auto') || undefined,
    reload: valueOf('Reload') || undefined,
    str: isPower ? undefined : valueOf('Str'),
    hands: isPower ? undefined : valueOf('Hands'),
    poison: has('Poison') ? valueOf('Poison') || 1 : undefined,
    blast: has('Blast') || undefined,
    willpower: tnOf(action) === 'willpower' || undefined,
    steps: others.length ? others : undefined,
    labels: labels.length ? labels.slice(0, 20).map((label) => label.slice(0, LIMITS.name)) : undefined,
  }
  const { data: weapon } = weaponSchema.safeParse(
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  )
  if (!weapon)
    note(
      `${name} is not among the weapons: ${harm ? `its damage, “${harm.value} ${harm.damage_type}”,` : 'it'} was not understood.`,
    )
  return weapon ? [weapon] : []
}

/** Every attack, whether it is the actor's own or belongs to an item, a trait or a skill. */
export const weaponsOf = ({ items }: Actor, stats: Stats, note: Note): Weapon[] =>
  items.flatMap((owner) => {
    if (owner.system.attacks.length && !owner.system.actions.length)
      note(`The attacks of ${owner.name} are from an older version of the Foundry system, and were left out.`)
    return actionsOf(owner).flatMap((owned) => (isAttack(owned) ? weaponOf(owned, stats, note) : []))
  })

function usableOf(owned: Owned, stats: Stats, note: Note): object {
  const { name, action, properties } = owned
  const [stat, against] = [statNamed(action.stat), tnOf(action)]
  const steps = stepsOf(owned, action.action_effects, stats, note)
  const forOthers = typeof against === 'string' || steps.some(({ self }) => !self)
  return {
    name,
    targets: hasProperty(properties, 'Blast') ? 'area' : forOthers ? 'one' : 'self',
    rolls: stat && against !== null ? [{ stat, skill: skillOf(action) || undefined, against }] : [],
    steps,
  }
}

/** What is used and is no attack: gear that has Uses or an action, and powers. Without Uses, each of a quantity is one. */
export const usableItemsOf = ({ items }: Actor, stats: Stats, note: Note): Item[] =>
  items.flatMap((owner) => {
    const { name, type, system } = owner
    const count =
      type === 'item' ? { uses: Math.min(LIMITS.score, wholeIn(system.uses) ?? system.quantity) } : { reusable: true }
    const usable = actionsOf(owner).filter((owned) => !isAttack(owned) && (type === 'item' || doesSomething(owned)))
    const drafts = usable.map((owned) => usableOf(owned, stats, note))
    if (!drafts.length && isCountedOff(owner)) drafts.push({ name })
    return drafts.flatMap((draft) => {
      const { data } = itemSchema.safeParse({ ...draft, ...count })
      if (!data) note(`${name} is only in the gear text: its action was not understood.`)
      return data ?? []
    })
  })
