import { effectWords } from '../../engine/actions/words'
import { capitalised, signed } from '../../engine/text/phrase'
import type { Entry, PhoneRules, Score } from '../../players/phone-rules'
import { actions } from './actions/action-rules'
import { ammoOf, ammoWords } from './combat/ammo'
import { atStake } from './combat/ap'
import { atk, damageWords, weaponsOf } from './combat/weapons'
import type { Stars, StarsCharacter } from './game'
import { ATTRIBUTES, supplyName } from './names'
import { stressTotal } from './conditions/stress'
import { armorWords, kindWords, ruleTraits } from './print'
import { conditionLines, woundEntry } from './print/wounds'
import { attribute, fullAp, maxDef, maxLuck, maxVit, score, speed, stressThreshold } from './sheet/scores'
import type { Effect } from './sheet/state'
import { scarName, severityOf, STRAIN_AP } from './wounds/wound-types'

function counters(character: StarsCharacter, fighting: boolean): Score[] {
  const { ap, def, luck } = character.state
  return [
    ...(fighting ? [{ label: 'AP', value: `${ap}`, full: fullAp(character) }] : []),
    { label: 'DEF', value: `${def}`, full: maxDef(character) },
    { label: 'Luck', value: `${luck}`, full: maxLuck(character) },
    { label: 'Stress', value: `${stressTotal(character)}`, full: stressThreshold(character) },
  ]
}

const effectEntry = (effect: Effect): Entry => ({
  title: effect.title,
  detail: effectWords(actions, effect).map(capitalised).join(' · '),
})

const stakes = (character: StarsCharacter): Entry[] =>
  atStake(character, STRAIN_AP)
    .filter(({ kind }) => kind === 'reopens')
    .map(({ at, words }) => ({ title: 'Mind the dressing', detail: `Spending ${at} AP in a round ${words}.` }))

export const phone: PhoneRules<Stars> = {
  sheet(character, fighting) {
    const { sheet, state } = character
    const kit = state.kit === null ? [] : [{ name: 'Medic kit', die: state.kit }]
    const particulars = {
      Archetype: sheet.archetype,
      Level: `${sheet.level}`,
      Size: capitalised(sheet.size),
      Armor: armorWords(character),
    }
    return {
      score: `VIT ${state.vit}/${maxVit(character)}`,
      counters: counters(character, fighting),
      conditions: [
        ...conditionLines(character).map(({ title, line }) => ({ title, detail: line })),
        ...state.effects.map(effectEntry),
        ...(fighting ? stakes(character) : []),
      ],
      injuries: state.wounds.map(woundEntry),
      cards: state.wounds.map((wound) => {
        const { type, limb, conditions, body } = wound
        return { type, severity: severityOf(wound), limb, conditions, body }
      }),
      ammunition: [
        ...sheet.weapons.flatMap(({ name }, place) => {
          const ammo = ammoOf(character, place)
          return ammo ? { title: name, value: ammoWords(ammo) } : []
        }),
        ...[...state.supplies, ...kit].map(({ name, die }) => ({ title: name, value: supplyName(die) })),
      ],
      stats: ATTRIBUTES.map((name) => ({ label: name.toUpperCase(), value: signed(attribute(character, name)) })),
      scores: [
        { label: 'Max VIT', value: `${maxVit(character)}` },
        { label: 'Initiative', value: signed(score(character, 'initiative')) },
        { label: 'Grapple', value: signed(score(character, 'grapple')) },
        { label: 'Speed', value: `${speed(character)}` },
      ],
      lists: [
        {
          title: 'Weapons',
          entries: weaponsOf(character).map((weapon) => ({
            title: weapon.name,
            value: `ATK ${signed(atk(character, weapon))} · ${damageWords(character, weapon)}`,
            detail: kindWords(weapon),
          })),
        },
        {
          title: 'Particulars',
          entries: Object.entries(particulars).flatMap(([title, value]) => (value ? { title, value } : [])),
        },
        { title: 'Special', entries: ruleTraits(character).map((title) => ({ title })) },
        {
          title: 'Scars',
          entries: state.scars.map((scar) => ({ title: capitalised(scarName(scar)), detail: scar.subject })),
        },
      ],
    }
  },

  paces: () => [],

  rollNames: {
    initiative: 'Initiative',
    attack: 'Attack',
    test: 'Check',
    luck: 'Luck',
    dying: 'Dying check',
    breath: 'Asphyxiating check',
    sick: 'Sick check',
    medicine: 'Medical check',
    setting: 'Bearing the setting',
    defense: 'Defense roll',
    damage: 'Damage',
    blood: 'Blood die',
    supply: 'Supply die',
    rounds: 'Duration',
    repair: 'Repair',
    heal: 'Heal time',
  },
}
