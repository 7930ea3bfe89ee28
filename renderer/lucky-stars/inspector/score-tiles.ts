import { isMechanical } from '@shared/engine/bodies'
import { LIMITS } from '@shared/engine/records/limits'
import { suffers, whyHelpless } from '@shared/rules/lucky-stars/conditions/standing'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { figure, sumOf } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '@shared/rules/lucky-stars/names'
import {
  attribute,
  attributeTerms,
  crawlSpeed,
  fullAp,
  leastOf,
  maxLuck,
  modifiersMaking,
  score,
  speed,
  type Score,
} from '@shared/rules/lucky-stars/sheet/scores'
import { edit } from '../../campaign/writes'
import type { Tile } from '../../encounter/inspector/ScoreTiles.vue'
import { explainScore, explainStress, SCORE_NAMES } from '../combat/explanations'
import { editAp, editCurrent, editState, editStress } from '../records'

/** Each shows what counts now. Editing an attribute changes its base, and editing a derived value its modifier. */
export function tilesOf(character: StarsCharacter): Tile[] {
  const { id, sheet, state } = character
  const derived = (name: Score): Tile => ({
    label: SCORE_NAMES[name],
    value: score(character, name),
    shown: figure(score(character, name)),
    least: leastOf(name),
    explain: explainScore(character, name),
    set: (value) => edit(id, SCORE_NAMES[name], { sheet: modifiersMaking(character, name, value) }),
  })
  const current = (name: 'def' | 'vit'): Tile => ({
    label: name.toUpperCase(),
    value: state[name],
    shown: `${state[name]}/${score(character, name)}`,
    least: name === 'def' ? 1 : 0,
    most: score(character, name),
    explain: explainScore(character, name),
    set: (value) => editCurrent(id, name, value),
  })
  const apLeft: Tile = {
    label: 'AP',
    value: state.ap,
    shown: `${state.ap}/${fullAp(character)}`,
    explain: `${explainScore(character, 'ap')}\n${state.spent} spent this round`,
    set: (value) => editAp(id, value),
  }
  const crawl = crawlSpeed(character)
  const stuck = whyHelpless(character)

  return [
    ...ATTRIBUTES.map((name) => ({
      label: name.toUpperCase(),
      value: sheet.attributes[name],
      shown: figure(attribute(character, name)),
      least: -LIMITS.score,
      explain: `${ATTRIBUTE_NAMES[name]} ${figure(attribute(character, name))} = ${sumOf(attributeTerms(character, name))}`,
      set: (value: number) =>
        edit(id, ATTRIBUTE_NAMES[name], { sheet: { attributes: { ...sheet.attributes, [name]: value } } }),
    })),
    current('def'),
    current('vit'),
    ...(isMechanical(sheet.body)
      ? []
      : [
          {
            label: 'Stress',
            value: stressTotal(character),
            shown: `${stressTotal(character)}/${score(character, 'threshold')}`,
            explain: explainStress(character),
            set: (value) => editStress(id, value),
          } satisfies Tile,
        ]),
    {
      label: 'Luck',
      value: state.luck,
      shown: `${state.luck}/${maxLuck(character)}`,
      explain: 'A point adds 1d4 to a roll. It refills with each game session.',
      set: (luck) => editState(id, 'Luck', () => ({ luck })),
    },
    state.initiative === null ? derived('ap') : apLeft,
    {
      ...derived('speed'),
      shown: stuck ? '–' : crawl === null ? String(speed(character)) : `crawl ${crawl}`,
      explain:
        stuck ??
        (crawl === null
          ? `${explainScore(character, 'speed')}${suffers(character, 'prone') ? ', halved while Prone' : ''}`
          : 'Both legs are Restrained: a crawl, at half base Speed.'),
    },
    derived('initiative'),
    derived('grapple'),
  ]
}
