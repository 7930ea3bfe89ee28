import { Ban, Bandage, BedDouble, Coffee, Unlink, Wrench } from '@lucide/vue'
import { isMechanical } from '@shared/engine/bodies'
import { supplyName } from '@shared/rules/lucky-stars/names'
import { kitOf, KITS, repairs } from '@shared/rules/lucky-stars/bodies/repairs'
import { planDaysText, planDayText, type Clock } from '@shared/engine/clock'
import { toRequest } from '@shared/engine/command'
import { downtime } from '@shared/rules/lucky-stars/downtime'
import { conditionEnds, dressing, undressed } from '@shared/rules/lucky-stars/downtime/day'
import type { Stars, StarsCharacter } from '@shared/rules/lucky-stars/game'
import { restHour } from '@shared/rules/lucky-stars/healing/healing-commands'
import { attribute } from '@shared/rules/lucky-stars/sheet/scores'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { daysLeft, DRESSING, halfway, severityOf, woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import { type DowntimeView, type TimelineSpan, type Tool } from '../../downtime/view'
import HurtChips from './HurtChips.vue'

/** A known heal time, counted from that day: first the days in which it is still major, then the rest. */
function healing(wound: Wound, day: number, clock: Clock): TimelineSpan[] {
  const left = daysLeft(wound) ?? 0
  const major = severityOf(wound) === 'major' ? halfway(wound.healDays ?? 0) - wound.daysHealed : 0
  const [eased, healed] = [major, left].map((days) => planDayText(clock, day + days - 1))
  const marks: TimelineSpan[] = [
    {
      day,
      days: major,
      look: 'recovery',
      texts: [`Major until ${eased} ends`, 'Major'],
      explain: `It can reopen until ${eased} ends, and then counts as minor`,
    },
    {
      day: day + major,
      days: left - major,
      look: 'care',
      texts: [`Minor, healed on ${healed}`, `Healed on ${healed}`, 'Minor'],
      explain: `It heals as ${healed} ends`,
    },
  ]
  return marks.filter(({ days }) => days > 0)
}

const supplies = ({ state: { kit } }: StarsCharacter) => (kit === null ? null : kit ? `kit d${kit}` : 'kit empty')

export const downtimeView: DowntimeView<Stars> = {
  measure: 'Lost VIT and wounds',
  fitMeans: 'full VIT, no wound, not disabled',
  restIcons: [BedDouble, Coffee, Ban],
  tools: [
    { label: 'Dressing', short: 'Dress', hint: 'Then it can heal', icon: Bandage, look: 'act', kind: dressing.id },
    ...repairs.map(({ id, bodies }): Tool<Stars> => ({
      label: `Repair a ${bodies[0]}`,
      hint: '8 hours a day',
      icon: Wrench,
      look: 'care',
      kind: id,
      rare: true,
    })),
    {
      label: 'Condition ends',
      short: 'Ends',
      hint: 'As that day starts',
      icon: Unlink,
      look: 'act',
      kind: conditionEnds.id,
      rare: true,
    },
  ],
  guides: (character) => [{ harm: downtime.harm(character), label: `Now ${downtime.harm(character)}` }],
  Injuries: HurtChips,
  medicNumbers(medic, kind) {
    const [body] = repairs.find(({ id }) => id === kind)?.bodies ?? []
    if (body === 'machine' || body === 'vehicle')
      return `KNO ${attribute(medic, 'kno')} · ${KITS[body]} ${supplyName(kitOf(medic, body)?.die ?? 0)}`
    return [
      `KNO ${attribute(medic, 'kno')}`,
      medic.sheet.medicTraining && 'Medic Training',
      supplies(medic) ?? 'no kit',
    ]
      .filter(Boolean)
      .join(' · ')
  },
  isTrained: ({ sheet }) => sheet.medicTraining,
  supplies,
  isSlight: ({ state }, target) => state.wounds.some((wound) => wound.id === target && severityOf(wound) === 'minor'),
  aftermath(patient, target, day, clock) {
    const wound = undressed(patient, target)
    if (!wound) return []
    // The day of the dressing is the first of its healing, and the block is drawn on it.
    if (wound.healDays !== null) return healing({ ...wound, daysHealed: wound.daysHealed + 1 }, day + 1, clock)
    const extra = DRESSING[wound.severity].days
    const when = `Heals on ${planDaysText(clock, day + extra, day + extra + 3)}`
    const explain = `${when}${extra ? ', minor from halfway' : ''}`
    return [
      { day: day + 1, days: 3 + extra, look: extra ? 'recovery' : 'care', texts: [explain, when, 'Heals'], explain },
    ]
  },
  underWay: ({ state }, clock) =>
    state.wounds
      .filter(({ dressed, body }) => dressed && !isMechanical(body))
      .map((wound) => ({
        target: wound.id,
        title: woundName(wound),
        label: 'Healing',
        marks: healing(wound, 1, clock),
      })),
  pauses: [
    {
      label: 'Rest an hour',
      explain: 'Ends Fatigued, and all Stress that no wound holds',
      request: toRequest(restHour, {}),
    },
  ],
}
