import { bodyTag, isVehicle } from '../../engine/bodies'
import { effectWords } from '../../engine/actions/words'
import { toRequest } from '../../engine/command'
import { capitalised, counted } from '../../engine/text/phrase'
import type { Entry, PhoneRules, Score } from '../../players/phone-rules'
import { actions } from './actions/action-rules'
import { shotsLeft } from './combat/ammunition'
import { fullAp } from './combat/ap'
import { setPace } from './combat/round-commands'
import { isLeftByWound, type Effect } from './conditions/effects'
import { faceOf } from './deck/card-face'
import type { Saga, SagaCharacter } from './game'
import { DAMAGE_NAMES, STATS } from './names'
import { ruleTraits, vehicleBoxes, withBanes } from './print'
import { conditionsOf, effectTitle, injuryCause } from './print/injuries'
import {
  ARMOR_VALUES,
  armorLeft,
  defense,
  edgeScore,
  fullMove,
  health,
  move,
  weaponDamage,
  willpower,
  woundTotal,
} from './sheet/scores'
import { skillTitle } from './sheet/sheet'
import { INJURY_NAMES } from './sheet/state'
import { propertyWords } from './sheet/typed-weapons'

function counters(character: SagaCharacter, fighting: boolean): Score[] {
  const { sheet, state } = character
  const tns = state.defenseRoll
  return [
    ...(fighting ? [{ label: 'AP', value: `${state.ap}` }] : []),
    ...ARMOR_VALUES.filter((value) => value === 'armor' || sheet.armor[value]).map((value) => ({
      label: capitalised(value),
      value: `${armorLeft(character, value)}`,
      full: sheet.armor[value],
    })),
    ...(isVehicle(character) ? [] : [{ label: 'Edge', value: `${state.edge}`, full: edgeScore(character) }]),
    { label: 'Move', value: `${move(character)}`, full: fullMove(character) },
    ...(tns
      ? [
          { label: 'Defense TN', value: `${tns.defense}` },
          { label: 'Will TN', value: `${tns.willpower}` },
        ]
      : []),
    ...(state.stress ? [{ label: 'Stress', value: `${state.stress}` }] : []),
  ]
}

const effectEntry = (effect: Effect): Entry => ({
  title: effectTitle(effect),
  detail: effectWords(actions, effect).map(capitalised).join(' · '),
})

const weapons = (character: SagaCharacter): Entry[] =>
  character.sheet.weapons.map((weapon) => ({
    title: weapon.name,
    value: weapon.noDamage ? 'No damage' : `${weaponDamage(character, weapon)} ${DAMAGE_NAMES[weapon.type]}`,
    detail: [
      withBanes(`${capitalised(weapon.stat)}/${weapon.skill}`, character, weapon.stat),
      ...propertyWords(weapon),
    ].join(' · '),
  }))

const skills = (character: SagaCharacter): Entry[] =>
  character.sheet.skills.map(({ stat, rank, ...skill }) => ({
    title: skillTitle(skill),
    value: withBanes(`${capitalised(stat)} + ${rank}`, character, stat),
  }))

export const phone: PhoneRules<Saga> = {
  sheet(character, fighting) {
    const { sheet, state } = character
    const { name: armor, bulky } = sheet.armor
    return {
      score: `${woundTotal(character)}/${health(character)}`,
      counters: counters(character, fighting),
      conditions: [
        ...conditionsOf(character).map(([title, detail]) => ({ title, detail })),
        ...state.effects.map(effectEntry),
      ],
      injuries: state.injuries.map((injury) => ({
        title: injuryCause(injury) || INJURY_NAMES[injury.kind],
        value: `${INJURY_NAMES[injury.kind]}${injury.treated ? ', treated' : ''}`,
        mark: { kind: injury.kind, value: injury.value },
      })),
      // A card stays for as long as its Grave Wound or its effect does.
      cards: [
        ...state.effects.filter(isLeftByWound).map(faceOf),
        ...state.injuries.flatMap(({ card }) =>
          card && !state.effects.some((effect) => effect.card === card) ? { card, body: bodyTag(sheet.body) } : [],
        ),
      ],
      ammunition: sheet.weapons.flatMap((weapon) => {
        const left = shotsLeft(character, weapon)
        return left === null ? [] : { title: weapon.name, value: `${left} of ${counted(weapon.shots, 'shot')}` }
      }),
      stats: isVehicle(character)
        ? vehicleBoxes(character)
        : STATS.map((stat) => ({
            label: withBanes(capitalised(stat), character, stat),
            value: `${sheet.stats[stat]}`,
          })),
      scores: [
        { label: 'Health', value: `${health(character)}` },
        { label: 'Defense', value: `${defense(character)}` },
        { label: 'Willpower', value: `${willpower(character)}` },
        { label: 'Move', value: `${fullMove(character)}` },
      ],
      lists: [
        { title: 'Weapons', entries: weapons(character) },
        { title: 'Skills', entries: skills(character) },
        { title: 'Armor', entries: armor ? [{ title: armor, value: bulky ? `Bulky ${bulky}` : '' }] : [] },
        { title: 'Special', entries: ruleTraits(character).map((title) => ({ title })) },
      ],
    }
  },

  paces: (character, settings) =>
    (['fast', 'slow'] as const).map((pace) => ({
      label: capitalised(pace),
      detail: `${fullAp(character, settings, pace)} AP, ${pace === 'fast' ? 'before' : 'after'} NPCs`,
      chosen: character.state.pace === pace,
      request: toRequest(setPace, { who: character.id, pace }),
    })),

  rollNames: {
    attack: 'Attack',
    test: 'Test',
    dying: 'Dying test',
    collapse: 'Collapse test',
    medicine: 'First aid',
    breather: 'Breather',
    surgery: 'Surgery',
    reaction: 'Reaction',
    panic: 'Panic table',
    defense: 'Defense roll',
    care: 'Medical care',
    hours: 'Duration',
  },
}
