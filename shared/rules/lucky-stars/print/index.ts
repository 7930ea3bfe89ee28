import { isVehicle } from '../../../engine/bodies'
import { capitalised, counted, signed } from '../../../engine/text/phrase'
import { labelledCells, passage, type Band, type Row, type Section } from '../../../print/blocks'
import { itemsTable } from '../../../print/items'
import { SHEET_WIDTH, STRONG } from '../../../print/marks'
import type { SheetRules } from '../../../print/rules'
import { scoreTokens, statBand } from '../../../print/scores'
import { belongings } from '../../../print/sheet'
import { table } from '../../../print/table'
import { actions } from '../actions/action-rules'
import { spacesOf } from '../bodies/collisions'
import { repairs } from '../bodies/repairs'
import { ammoOf } from '../combat/ammo'
import { atk, damageWords, weaponsOf } from '../combat/weapons'
import type { Stars, StarsCharacter } from '../game'
import { ATTRIBUTES, BLOW_NAMES, DIE_SIZES, type Attribute } from '../names'
import { attribute, score, type Score, type Scored } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { propertyWords } from '../sheet/typed-weapons'
import { dieLadder, tallies, tracks } from './tracks'
import { ailments, conditions, hurtPlaces, scars, woundTable } from './wounds'

// Scores are printed with size and armor but without conditions, which pass while the paper stays.

function attributeBox(unhurt: Scored | null, name: Attribute) {
  const label = name.toUpperCase()
  if (!unhurt) return { label, value: '' }
  const [base, value] = [unhurt.sheet.attributes[name], attribute(unhurt, name)]
  return { label: value === base ? label : `${label} (base ${base})`, value: signed(value) }
}

const TOKENS: [Score, string][] = [
  ['def', 'Max DEF'],
  ['vit', 'Max VIT'],
  ['initiative', 'Initiative'],
  ['grapple', 'Grapple'],
  ['speed', 'Speed'],
  ['ap', 'AP'],
]

function scores(unhurt: Scored | null, width: number): Section {
  const tokens = TOKENS.map(([name, label]) => {
    const write = name === 'initiative' || name === 'grapple' ? signed : String
    return { label, value: unhurt ? write(score(unhurt, name)) : '', chief: name === 'def' || name === 'vit' }
  })
  return { body: [scoreTokens(tokens, width)] }
}

export function armorWords({ sheet: { armor } }: Scored): string {
  const effects = [armor.def && `${signed(armor.def)} DEF`, armor.penalty && `${signed(armor.penalty)} AGI and DEX`]
  return [armor.name, ...effects].filter(Boolean).join(', ')
}

function particulars(unhurt: Scored | null, width: number): Section {
  const { archetype = '', level = '', size = '' } = unhurt?.sheet ?? {}
  const body: Row[] = [
    { cells: labelledCells('Archetype', archetype, 0, width, 70) },
    {
      cells: [
        ...labelledCells('Level', level, 0, 120, 70),
        ...labelledCells('Size', capitalised(size), 128, width, 34),
      ],
    },
    { cells: labelledCells('Armor', unhurt ? armorWords(unhurt) : '', 0, width, 70) },
  ]
  return { body, ruled: width, full: true }
}

function supplies(character: StarsCharacter | null): Section {
  const { kit = null, supplies: others = [] } = character?.state ?? {}
  const loaded = (character?.sheet.weapons ?? []).flatMap(({ name }, place) => {
    const ammo = character && ammoOf(character, place)
    return ammo ? [{ name: `${name}${ammo.spare ? `, ${ammo.spare} spare` : ''}`, die: ammo.die }] : []
  })
  const own = [...(kit === null ? [] : [{ name: 'Medic kit', die: kit }]), ...loaded, ...others]
  const spare = Array.from({ length: Math.max(1, 4 - own.length) }, () => ({ name: '', die: null }))
  const section = table({
    title: 'Supplies',
    aside: 'It shrinks on 3 or less',
    width: 256,
    columns: [
      ['Kit or ammunition', 0],
      ['Die', 144],
    ],
    rows: [...own, ...spare].map(({ name, die }) => [name, { marks: dieLadder(DIE_SIZES, die, 0, 0) }]),
  })
  return { ...section, full: true }
}

export const kindWords = (weapon: Weapon) =>
  capitalised([...(weapon.type === 'physical' ? [BLOW_NAMES[weapon.blow]] : []), ...propertyWords(weapon)].join(', '))

const weapons = (unhurt: Scored | null) =>
  table({
    title: 'Weapons',
    aside: 'Win by 10 or more for a second die',
    width: 512,
    columns: [
      ['Weapon', 0],
      ['ATK', 220],
      ['Damage', 270],
      ['Kind', 354],
    ],
    rows: unhurt
      ? weaponsOf(unhurt).map((weapon) => [
          weapon.name,
          passage(signed(atk(unhurt, weapon)), STRONG),
          passage(damageWords(unhurt, weapon), STRONG),
          kindWords(weapon),
        ])
      : [[''], [''], ['']],
  })

const RESISTANCES = [
  ['partial', 'Partly resists'],
  ['full', 'Fully resists'],
  ['weak', 'Weak to'],
] as const

export const ruleTraits = ({ sheet, traits }: StarsCharacter): string[] => [
  ...repairs.flatMap(({ bodies, terms }) =>
    bodies.includes(sheet.body)
      ? `A ${sheet.body}: stops at 0 VIT, with no Bleeding, Dying or Stress. A repair is ${terms}.`
      : [],
  ),
  ...(isVehicle({ sheet }) ? [`It fills ${counted(spacesOf(sheet), 'space')}.`] : []),
  ...(sheet.medicTraining && !/medic training/i.test(traits) ? ['Medic Training.'] : []),
  ...RESISTANCES.flatMap(([list, words]) => (sheet[list].length ? `${words} ${sheet[list].join(', ')}.` : [])),
]

/** Items lengthen the wide column, so then traits and gear may move to the narrow one. */
function possessions(character: StarsCharacter | null, unhurt: Scored | null): Band {
  const items = itemsTable(actions, character, 512)
  const narrow = [supplies(character), scars(character, 256)]
  const wide = [weapons(unhurt), ...items]
  const gear = (width: number) => belongings(character, width, character ? ruleTraits(character) : [])
  const sideBySide = (left: Section[], right: Section[]) => [
    { x: 0, sections: left },
    { x: 284, sections: right },
  ]
  return {
    columns: sideBySide(narrow, [...wide, gear(512)]),
    rearranged: items.length ? sideBySide([...narrow, gear(256)], wide) : undefined,
  }
}

export const print: SheetRules<Stars> = {
  ailments,
  hurtPlaces,
  tallies,
  bands(character) {
    const unhurt = character && { sheet: character.sheet }
    return [
      statBand(ATTRIBUTES.map((name) => attributeBox(unhurt, name))),
      {
        gap: 11,
        columns: [
          { x: 0, sections: [scores(unhurt, (5 * SHEET_WIDTH) / 8)] },
          { x: 518, sections: [particulars(unhurt, 278)] },
        ],
      },
      possessions(character, unhurt),
      tracks(character),
      {
        columns: [
          { x: 0, sections: [woundTable(character, 360)] },
          { x: 388, sections: [conditions(character, 408)] },
        ],
      },
    ]
  },
}
