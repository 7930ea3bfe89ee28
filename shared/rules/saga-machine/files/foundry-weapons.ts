import type { Note } from '../../../files/rules'
import { damageTypeNamed, sameWord, skillNamed, statNamed } from '../names'
import { weaponSchema, type Weapon } from '../sheet/sheet'
import { readDamage, usualFor } from '../sheet/typed-weapons'
import { hasProperty, propertyValue, type Action, type Actor } from './foundry-actor'

const isModified = ({ modifiers }: Action) => Object.keys(modifiers ?? '').length > 0

function weaponOf(name: string, action: Action, properties: string[], note: Note): Weapon[] {
  const [harm, ...more] = action.action_effects.filter(({ type }) => type === 'damage')
  if (!harm || action.attack_option) return []
  const damage = readDamage(harm.value.replace(/[@\s]/g, '').replace(/[−–—]/g, '-'))
  const usual = usualFor(name)
  const skill = action.skill.replace(/\s*\(.*/, '')
  const inflicted = action.action_effects.filter(({ type }) => type === 'consequence').map((effect) => effect.name)
  const isStun = (consequence: string) => /^stun/i.test(consequence)

  const { data: weapon } = weaponSchema.safeParse({
    name,
    stat: statNamed(action.stat) ?? usual.stat,
    skill: skillNamed(skill) ?? (skill || usual.skill),
    ...damage,
    type: damageTypeNamed(harm.damage_type),
    pierce: propertyValue(properties, 'Pierce'),
    parry: propertyValue(properties, 'Parry'),
    shots: propertyValue(properties, 'Shots'),
    ignoresArmor: hasProperty(properties, 'Ignores'),
    feeble: hasProperty(properties, 'Feeble'),
    stun: hasProperty(properties, 'Stun') || inflicted.some(isStun),
    auto: hasProperty(properties, 'Auto'),
    shot: sameWord(skill, 'Melee') ? null : usual.shot,
  })
  if (!weapon)
    note(`${name} is not among the weapons: its damage, “${harm.value} ${harm.damage_type}”, was not understood.`)
  else if (more.length || isModified(action) || !inflicted.every(isStun))
    note(`${name} has its first damage, but not its other effects or modifiers.`)
  return weapon ? [weapon] : []
}

/** Every action that does damage, whether it is the actor's own or belongs to an item, a trait or a skill. */
export const weaponsOf = ({ items }: Actor, note: Note): Weapon[] =>
  items.flatMap(({ name, type, system }) => {
    if (type === 'action') return weaponOf(name, system, system.properties, note)
    if (system.attacks.length && !system.actions.length)
      note(`The attacks of ${name} are from an older version of the Foundry system, and were left out.`)
    const actions = system.actions.filter((action) => !action.system.attack_option)
    return actions.flatMap((action) => {
      const own = action.system.properties
      const isTheItem = !action.name || (type === 'item' && actions.length === 1)
      const title = isTheItem ? name : action.name.includes(name) ? action.name : `${name} (${action.name})`
      return weaponOf(title, action.system, own.length ? own : system.properties, note)
    })
  })
