import { z } from 'zod'
import type { GroupAttackRules } from '../../../engine/fight/group-attack'
import { outcomesOf } from '../../../engine/outcome'
import { parseOrRefuse } from '../../../engine/records/fields'
import { capitalised, toned } from '../../../engine/text/phrase'
import { whyOnlyFocus } from '../conditions/conditions'
import { tested } from '../dice/test-outcomes'
import { isSuccess, testOverrideSchema } from '../dice/tests'
import type { Saga } from '../game'
import { countOf, standing } from '../sheet/scores'
import { needsReloading } from './ammunition'
import { costOf } from './attack'
import { attack, reload } from './attack-commands'
import { harmed } from './damage-outcomes'

const INJURY_WORDS = [
  { kind: 'wound', one: 'Wound', many: 'Wounds' },
  { kind: 'grave', one: 'Grave Wound', many: 'Grave Wounds' },
  { kind: 'fatigue', one: 'Fatigue', many: 'Fatigue' },
] as const

const termsSchema = z.object({ override: testOverrideSchema.default({}) })

export const groupAttack: GroupAttackRules<Saga> = {
  weapons: ({ sheet }) => sheet.weapons,
  canAttack: (character) => standing(character) === 'up' && whyOnlyFocus(character) === null,

  canAfford(world, { id, sheet }, place) {
    const weapon = sheet.weapons[place]
    if (!weapon) return false
    const { ap, hadAp, shots } = costOf(world, { who: id, weapon })
    return ap <= hadAp && shots?.had !== 0
  },

  attack(world, input, terms) {
    const attacker = world.character(input.attacker)
    const { override: ticked } = parseOrRefuse(termsSchema, terms)
    // A boon that is ticked for the group goes to those who have it to use.
    const override = {
      ...ticked,
      bolstered: ticked.bolstered && countOf(attacker, 'bolstered') > 0,
      stressBoon: ticked.stressBoon && attacker.state.stress > 0,
    }
    attack.run(world, parseOrRefuse(attack.input, { ...terms, ...input, override }))
  },

  canReload: (character, place) =>
    character.sheet.weapons.slice(place, place + 1).some((weapon) => needsReloading(character, weapon)),
  reload: (world, input) => void reload.run(world, input),

  downAs(character) {
    const dying = countOf(character, 'dying')
    if (standing(character) !== 'up') return capitalised(standing(character))
    return dying > 1 ? `Dying ${dying}` : dying ? 'Dying' : null
  },

  isHit: (reports) => outcomesOf(tested, reports).slice(0, 1).some(isSuccess),

  harm(target, reports) {
    const injuries = outcomesOf(harmed, reports).filter(({ who, value }) => who === target && value > 0)
    return INJURY_WORDS.flatMap(({ kind, one, many }) => {
      const values = injuries.filter((injury) => injury.kind === kind).map(({ value }) => value)
      return values.length ? [toned(kind, `${values.length > 1 ? many : one} ${values.join(', ')}`)] : []
    })
  },
}
