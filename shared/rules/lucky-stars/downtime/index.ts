import { effectEnds } from '../../../downtime/effects'
import { isMechanical } from '../../../engine/bodies'
import type { DowntimeRules } from '../../../downtime/rules'
import { isAffliction } from '../../../engine/actions/timed-effects'
import { whole } from '../../../engine/records/fields'
import { counted } from '../../../engine/text/phrase'
import { suffers } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import type { Stars, StarsCharacter } from '../game'
import { maxVit } from '../sheet/scores'
import type { Wound } from '../sheet/state'
import { scarName, severityOf } from '../wounds/wound-types'
import { conditionEnds, DISABLING, dressing, FULL_KIT, playDay } from './day'
import { repairBlocks } from '../bodies/repairs'

const vitLost = (character: StarsCharacter) => Math.max(0, maxVit(character) - character.state.vit)

function woundChanges(was: Wound, now: Wound | undefined): string[] {
  const name = scarName(was)
  if (!now && isMechanical(was.body)) return [`${name} is repaired`]
  if (!now) return [was.dressed ? `${name} heals` : `${name} is dressed, and heals within the day`]
  const dressed = now.dressed && !was.dressed
  return [
    ...(dressed ? [`${name} is dressed, and takes ${counted(now.healDays ?? 0, 'day')} to heal`] : []),
    ...(severityOf(now) === severityOf(was) ? [] : [`${name} now counts as minor`]),
  ]
}

function changes(before: StarsCharacter, after: StarsCharacter): string[] {
  const [was, now] = [before.state, after.state]
  const stress = stressTotal(after)
  const ended = (kind: 'fatigued' | 'unconscious') => suffers(before, kind) && !suffers(after, kind)
  return [
    ...was.wounds.flatMap((wound) =>
      woundChanges(
        wound,
        now.wounds.find(({ id }) => id === wound.id),
      ),
    ),
    ...now.wounds
      .filter(({ id }) => !was.wounds.some((wound) => wound.id === id))
      .map((one) => `takes a ${scarName(one).toLowerCase()}`),
    !suffers(before, 'fatigued') && suffers(after, 'fatigued') && 'is Fatigued',
    now.vit !== was.vit && `VIT ${now.vit} of ${maxVit(after)}`,
    ended('unconscious') && 'wakes',
    ended('fatigued') && 'no longer Fatigued',
    stress < stressTotal(before) && (stress ? `Stress falls to ${stress}` : 'Stress is gone'),
    now.kit !== was.kit && (now.kit ? `medic kit is down to d${now.kit}` : 'medic kit is empty'),
  ].filter((words) => words !== false)
}

export const downtime: DowntimeRules<Stars> = {
  rests: [
    { id: 'full', label: 'Full rest', short: 'Full', effect: '+1 VIT, Stress goes' },
    { id: 'hour', label: 'An hour’s rest', short: 'Hour', effect: 'Stress goes' },
    { id: 'none', label: 'No rest', short: 'None', effect: 'Only wounds heal' },
  ],
  kinds: [dressing, ...repairBlocks, conditionEnds, effectEnds],
  equipment: null,
  doctor: {
    numbers: [{ id: 'kno', label: 'KNO, with Medic Training and a full kit', usual: 4, field: whole('KNO', 0, 99) }],
    draft: ({ kno }) => ({ sheet: { attributes: { kno }, medicTraining: true }, state: { kit: FULL_KIT } }),
    read: ({ sheet }) => ({ kno: sheet.attributes.kno }),
  },

  playDay,
  // A major wound counts as two.
  harm: (character) =>
    character.state.wounds.reduce((harm, wound) => harm + (severityOf(wound) === 'major' ? 2 : 1), vitLost(character)),
  isFit: (character) =>
    !character.state.effects.some(isAffliction) &&
    !character.state.wounds.length &&
    !vitLost(character) &&
    !suffers(character, 'fatigued') &&
    !DISABLING.some((kind) => suffers(character, kind)),
  waitsUntil: () => 0,
  changes,
  // Wounds count their own days, so the clock means nothing to them.
  clockSet() {},
}
