import { isMechanical, isVehicle } from '../../../engine/bodies'
import { capitalised, signed } from '../../../engine/text/phrase'
import { passage, type Section } from '../../../print/blocks'
import { itemsTable } from '../../../print/items'
import { CAPTION, ring, SHEET_WIDTH, slash, STRONG, times, upright } from '../../../print/marks'
import type { SheetRules } from '../../../print/rules'
import { scoreTokens, statBand } from '../../../print/scores'
import { belongings } from '../../../print/sheet'
import { table, type Entry } from '../../../print/table'
import { actions } from '../actions/action-rules'
import { shotsLeft } from '../combat/ammunition'
import { banesOn } from '../dice/pool'
import type { Saga, SagaCharacter } from '../game'
import { DAMAGE_NAMES, STATS, type Stat } from '../names'
import { defense, edgeScore, fullMove, health, move, weaponDamage, willpower } from '../sheet/scores'
import { skillTitle } from '../sheet/sheet'
import { propertyWords } from '../sheet/typed-weapons'
import { armorSection } from './armor'
import { deck } from './deck'
import { ailments, impairments, injuryTable } from './injuries'
import { tallies, woundTrack } from './wound-track'
import { VEHICLE_NUMBER_IDS, VEHICLE_NUMBERS, vehicleOf } from '../bodies/vehicles'
import { boonMarks } from '../dice/test-outcomes'
import { repairs } from '../bodies/repairs'

export function withBanes(label: string, character: SagaCharacter | null, stat: Stat): string {
  const banes = character ? banesOn(character, stat) : 0
  return banes ? `${label} ${banes > 2 ? `⊖×${banes}` : '⊖'.repeat(banes)}` : label
}

export const vehicleBoxes = ({ sheet }: SagaCharacter) =>
  VEHICLE_NUMBER_IDS.map((name) => ({
    label: VEHICLE_NUMBERS[name].label.toUpperCase(),
    value: (name === 'handling' && boonMarks(vehicleOf(sheet).handling)) || String(vehicleOf(sheet)[name]),
  }))

const outOf = (now: number, full: number) => (now === full ? full : `${now}/${full}`)

function scores(character: SagaCharacter | null): Section {
  const { height, marks } = scoreTokens(
    [
      { label: 'Health', value: character ? health(character) : '', chief: true },
      { label: 'Defense', value: character ? defense(character) : '' },
      { label: 'Willpower', value: character ? willpower(character) : '' },
      { label: 'Move', value: character ? outOf(move(character), fullMove(character)) : '' },
      ...(character && isVehicle(character)
        ? []
        : [{ label: 'Edge', value: character ? outOf(character.state.edge, edgeScore(character)) : '' }]),
    ],
    (5 * SHEET_WIDTH) / 8,
  )
  return { body: [{ height, marks: [...marks, upright((5 * SHEET_WIDTH) / 8, 0, height)] }] }
}

const skills = (character: SagaCharacter | null) =>
  table({
    title: 'Skills',
    width: 256,
    columns: [
      ['Skill', 0],
      ['Stat', 168],
      ['Rank', 226],
    ],
    rows: (character?.sheet.skills ?? []).map(({ stat, rank, ...skill }) => [
      skillTitle(skill),
      withBanes(capitalised(stat), character, stat),
      passage(rank, STRONG),
    ]),
  })

/** A ring to tick for each shot, with those that are spent struck off, within a width of 90. Too many to tick are counted down in pencil. */
function ammunition(shots: number, left = shots): Entry {
  const shot = (i: number, x: number, y: number, radius: number, line?: number) => [
    ring(x, y, radius, line),
    ...(i < shots - left ? [slash(x, y, 0.75 * radius, 1.1)] : []),
  ]
  if (shots <= 6) return { marks: times(shots, (i) => shot(i, 7 + 15 * i, 0, 6.2)) }
  if (shots > 60) return { passages: [passage(`${left < shots ? left : '_____'} / ${shots}`)] }
  const lines = Math.ceil(shots / 10)
  const top = lines > 1 ? -4.5 : 0
  return {
    marks: times(shots, (i) => shot(i, 4.5 + 9 * (i % 10), top + 9.5 * Math.floor(i / 10), 3.8, 0.8)),
    lines: Math.ceil(lines / 1.8 - 0.2),
  }
}

const weapons = (character: SagaCharacter | null) =>
  table({
    title: 'Weapons',
    aside: 'Add the margin to damage',
    width: 512,
    columns: [
      ['Weapon', 0],
      ['Test', 150],
      ['Damage', 282],
      ['Type', 344],
      ['Ammo', 422],
    ],
    rows:
      character?.sheet.weapons.map((weapon) => [
        { passages: [passage(weapon.name), passage(propertyWords(weapon).join(', '), CAPTION)] },
        withBanes(`${capitalised(weapon.stat)}/${weapon.skill}`, character, weapon.stat),
        passage(weapon.noDamage ? '–' : weaponDamage(character, weapon), STRONG),
        weapon.noDamage ? '' : capitalised(DAMAGE_NAMES[weapon.type]),
        ammunition(weapon.shots, shotsLeft(character, weapon) ?? 0),
      ]) ?? Array.from({ length: 3 }, () => ['', '', '', '', ammunition(6)]),
  })

export const ruleTraits = ({ sheet }: SagaCharacter): string[] => [
  ...(isMechanical(sheet.body) ? [`A ${sheet.body}: does not panic, and is repaired with ${repairs.terms}.`] : []),
  ...(isVehicle({ sheet }) ? ['Its TNs are never rolled. Fatigue and toxic damage do nothing.'] : []),
  ...(['immune', 'resistant', 'vulnerable'] as const).flatMap((list) =>
    sheet[list].length ? `${capitalised(list)} to ${sheet[list].map((type) => DAMAGE_NAMES[type]).join(', ')}.` : [],
  ),
  ...(sheet.apAdjustment ? [`${signed(sheet.apAdjustment)} AP each round.`] : []),
]

export const print: SheetRules<Saga> = {
  ailments,
  hurtPlaces: ({ state }) => state.effects,
  tallies,
  deck,
  bands: (character) => [
    statBand(
      character && isVehicle(character)
        ? vehicleBoxes(character)
        : STATS.map((stat) => ({
            label: withBanes(stat.toUpperCase(), character, stat),
            value: character?.sheet.stats[stat] ?? '',
          })),
    ),
    {
      gap: 11,
      columns: [
        { x: 0, sections: [scores(character)] },
        { x: 518, sections: [armorSection(character, 278)] },
      ],
    },
    {
      columns: [
        { x: 0, sections: [skills(character)] },
        {
          x: 284,
          sections: [
            weapons(character),
            ...itemsTable(actions, character, 512),
            belongings(character, 512, character ? ruleTraits(character) : []),
          ],
        },
      ],
    },
    woundTrack(character),
    {
      columns: [
        { x: 0, sections: [injuryTable(character, 388)] },
        { x: 416, sections: [impairments(character, 380)] },
      ],
    },
  ],
}
