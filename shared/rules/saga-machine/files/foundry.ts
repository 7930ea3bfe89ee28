import { compile, type HtmlToTextOptions } from 'html-to-text'
import { z } from 'zod'
import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { listed } from '../../../engine/text/phrase'
import { listCell, wholeIn } from '../../../files/cells'
import { filled, labelled, lines } from '../../../files/loose-json'
import { PROFILE_OF_ROLE } from '../../../files/preview'
import type { FileRules, Note } from '../../../files/rules'
import type { Saga } from '../game'
import { damageTypeNamed, sameWord, skillNamed, SKILLS, STAT_NAMES, statNamed, STATS } from '../names'
import { usableItemsOf, weaponsOf } from './foundry-actions'
import { actorSchema, hasProperty, itemsOf, propertyValue, type Actor, type Item } from './foundry-actor'
import { stateOf } from './foundry-consequences'
import { vehicleSheetOf } from '../bodies/foundry-vehicle'

const htmlReader = (skipped: string, options: HtmlToTextOptions = {}) =>
  compile({
    wordwrap: false,
    limits: { maxDepth: 100 },
    selectors: [
      ...['img', skipped].map((selector) => ({ selector, format: 'skip' })),
      { selector: '.secret.revealed', format: options.baseElements ? 'skip' : 'block' },
      ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    ],
    ...options,
  })

// A secret is a section that Foundry shows to the GM alone, until it is revealed.
const [everything, openPart] = [htmlReader('script'), htmlReader('.secret')]
const secretPart = htmlReader('script', { baseElements: { selectors: ['.secret'], returnDomByDefault: false } })

/** Foundry's editor saves HTML, in which a link to another document is `@UUID[…]{its name}`. */
const plainText = (html: string, read = openPart) =>
  (/<\w|&\w+;/.test(html) || read === secretPart ? read(html) : html)
    .replace(/@\w+\[[^\]@]*\]\{([^}@]*)\}/g, '$1')
    .trim()

function statsOf({ system }: Actor, note: Note) {
  const given = new Map(Object.entries(system.stats).map(([name, { value }]) => [statNamed(name), value]))
  const missing = STATS.filter((stat) => (given.get(stat) ?? null) === null).map((stat) => STAT_NAMES[stat])
  if (missing.length) note(`The file has no ${listed(missing, STATS.length)}, so 5 is used.`)
  return Object.fromEntries(STATS.map((stat) => [stat, given.get(stat) ?? undefined]))
}

/** Foundry stores every score, but works it out afresh unless it is marked as custom. */
function overridesOf({ system: { scores } }: Actor) {
  const { health, defense, willpower, move, luck } = scores
  const own = {
    health: health.custom && health.max,
    defense: defense.custom && defense.value,
    willpower: willpower.custom && willpower.value,
    move: move.custom && move.value,
    edge: luck.custom && luck.max,
  }
  return Object.fromEntries(Object.entries(own).filter(([, value]) => typeof value === 'number'))
}

/** Of all that is worn, the highest of each value counts. */
function armorOf(actor: Actor) {
  const valueOf = ({ system }: Item, name: string) => propertyValue(system.properties, name)
  const worn = itemsOf(actor, 'item')
    .filter(({ system }) => system.equipped && /^armou?rs?$/i.test(system.group))
    .sort((a, b) => valueOf(b, 'Armor') - valueOf(a, 'Armor'))
  const most = (of: (item: Item) => number) => worn.reduce((best, item) => Math.max(best, of(item)), 0)
  const highest = (name: string) => most((item) => valueOf(item, name))
  const { custom, value } = actor.system.scores.armor
  const present = custom ? (value ?? 0) : most((item) => wholeIn(item.system.uses) ?? valueOf(item, 'Armor'))
  const armor = custom ? present : Math.max(present, highest('Armor'))
  return {
    whole: {
      name: worn[0]?.name ?? '',
      armor,
      ballistic: highest('Ballistic'),
      reflect: highest('Reflect'),
      bulky: highest('Bulky'),
      ...(worn.some(({ system }) => hasProperty(system.properties, 'Powered')) && { powered: true }),
    },
    wear: { armor: armor - present },
  }
}

const skillsOf = (actor: Actor) =>
  itemsOf(actor, 'skill').map(({ name: given, system }) => {
    const name = skillNamed(given) ?? given
    const stat = statNamed(system.default) ?? SKILLS.get(name) ?? 'int'
    return { name, rank: system.rank, specialisation: system.specialization, stat }
  })

function damageTypesOf(actor: Actor, trait: string, note: Note) {
  const words = itemsOf(actor, 'trait')
    .filter(({ name }) => sameWord(name, trait))
    .flatMap(({ system }) => listCell(system.specialization))
  for (const word of words)
    if (!damageTypeNamed(word)) note(`${trait} to “${word}” is kept only as a trait: it is not a type of damage.`)
  return [...new Set(words.flatMap((word) => damageTypeNamed(word) ?? []))]
}

const bracketed = (text: string) => text && ` (${text})`

const traitText = ({ name, system }: Item) =>
  `${name}${bracketed(system.specialization)}${system.ranked ? ` ${system.rank}` : ''}`

const gearText = ({ name, system: { quantity, properties } }: Item) =>
  `${name}${quantity === 1 ? '' : ` ×${quantity}`}${bracketed(properties.join(', '))}`

function textsOf(actor: Actor) {
  const { wealth, experiences, notes, gmnotes } = actor.system
  const ambitions = itemsOf(actor, 'ambition').map(({ name, system }) => plainText(system.description) || name)
  const open = [notes, ...itemsOf(actor, 'ambition').map(({ system }) => system.description)]
  const secrets = open.map((html) => plainText(html, secretPart))
  return filled({
    traits: itemsOf(actor, 'origin', 'path', 'trait').map(traitText).join('; '),
    gear: itemsOf(actor, 'item').map(gearText).join('; '),
    money: `${wealth.money}${bracketed(wealth.lifestyle)}`.trim(),
    experience: experiences.total,
    notes: lines(plainText(notes), ...ambitions.map((ambition) => labelled('Ambition', ambition))),
    privateNotes: lines(plainText(gmnotes, everything), ...secrets),
  })
}

const READ_ITEMS = ['skill', 'trait', 'origin', 'path', 'item', 'action', 'consequence', 'ambition']

function noteWhatIsLeft(actor: Actor, note: Note): void {
  const unknown = actor.items.filter(({ type }) => !READ_ITEMS.includes(type)).map(({ name }) => name)
  if (unknown.length) note(`${listed(unknown, 8)} could not be carried over.`)
  const modifying = [actor, ...actor.items.filter(({ type }) => type !== 'consequence')]
    .flatMap(({ effects }) => effects)
    .filter(({ disabled, changes }) => changes.length && !disabled)
  const names = [...new Set(modifying.map(({ name }) => name))]
  if (names.length) note(`Foundry’s active effects are not applied: ${listed(names, 8)}. Check the scores.`)
  if (actor.img && !/^(icons|systems)\//.test(actor.img)) note('The portrait is not in the file.')
}

const marked = z.object({ _stats: z.object({ systemId: z.literal('saga-machine') }) })
const shaped = z.object({ system: z.object({ stats: z.object({ determination: z.object({}) }) }) })
const documentSchema = z.object({ name: z.string(), type: z.string() })

export const foundry: FileRules<Saga>['tool'] = {
  what: 'an actor from Saga Machine for Foundry VTT',
  wrote: (json) => marked.safeParse(json).success || shaped.safeParse(json).success,
  arrival(json) {
    const { name, type } = parseOrRefuse(documentSchema, json)
    if (type !== 'character' && type !== 'vehicle')
      refuse(`${name} is of Foundry’s type “${type}”, and only characters and vehicles can be imported.`)
    const actor = parseOrRefuse(actorSchema, json)
    const world = `foundry:${actor.flags?.exportSource?.world ?? ''}`
    return {
      name: actor.name,
      origin: `${world}:${actor._id || actor._stats?.exportSource?.uuid || actor.name}`,
      formerOrigin: `${world}:${actor.name}`,
      modified: actor._stats?.modifiedTime ?? undefined,
      read(note) {
        noteWhatIsLeft(actor, note)
        return {
          name: actor.name,
          ...textsOf(actor),
          sheet: {
            ...(type === 'vehicle'
              ? vehicleSheetOf(json)
              : { stats: statsOf(actor, note), overrides: overridesOf(actor) }),
            skills: skillsOf(actor),
            armor: armorOf(actor).whole,
            weapons: weaponsOf(
              actor,
              statsOf(actor, () => {}),
              note,
            ),
            immune: damageTypesOf(actor, 'Immunity', note),
            vulnerable: damageTypesOf(actor, 'Vulnerability', note),
            resistant: damageTypesOf(actor, 'Resistance', note),
          },
          ...PROFILE_OF_ROLE[actor.system.npc ? 'npc' : 'party'],
        }
      },
      state({ stats }, note) {
        const { value: edge } = actor.system.scores.luck
        return {
          ...stateOf(actor, note),
          items: usableItemsOf(actor, stats, note),
          wear: armorOf(actor).wear,
          ...(edge !== null && { edge }),
        }
      },
    }
  },
}
