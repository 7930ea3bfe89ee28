import { Ban, Bandage, BedDouble, Coffee } from '@lucide/vue'
import { order } from '@shared/api/command'
import { counted } from '@shared/engine/phrase'
import { restHour } from '@shared/rules/lucky-stars/commands/care'
import { downtime } from '@shared/rules/lucky-stars/downtime'
import { dressing, undressed } from '@shared/rules/lucky-stars/downtime/day'
import type { Stars } from '@shared/rules/lucky-stars/game'
import { attribute } from '@shared/rules/lucky-stars/scores'
import type { Wound } from '@shared/rules/lucky-stars/state'
import { daysLeft, DRESSING, halfway, severityOf, woundName } from '@shared/rules/lucky-stars/wound-types'
import type { DowntimeView, Mark } from '../../downtime/view'
import HurtChips from './HurtChips.vue'

/** A known heal time, counted from that day: first the days in which it is still major, then the rest. */
function healing(wound: Wound, day: number): Mark[] {
  const left = daysLeft(wound) ?? 0
  const major = severityOf(wound) === 'major' ? halfway(wound.healDays ?? 0) - wound.daysHealed : 0
  const [eased, healed] = [day + major - 1, day + left - 1]
  const marks: Mark[] = [
    {
      day,
      days: major,
      look: 'recovery',
      text: major > 2 ? `Major until day ${eased} ends` : 'Major',
      explain: `It can reopen until day ${eased} ends, and then counts as minor`,
    },
    {
      day: day + major,
      days: left - major,
      look: 'care',
      text: left - major > 2 ? `Minor, healed on day ${healed}` : 'Minor',
      explain: `It heals as day ${healed} ends`,
    },
  ]
  return marks.filter(({ days }) => days > 0)
}

export const downtimeView: DowntimeView<Stars> = {
  measure: 'Lost VIT and wounds',
  fitMeans: 'full VIT, every wound healed',
  restIcons: [BedDouble, Coffee, Ban],
  tools: [
    { label: 'Dressing', short: 'Dress', hint: 'Then it can heal', icon: Bandage, look: 'act', kind: dressing.id },
  ],
  guides: (character) => [{ harm: downtime.harm(character), label: `Now ${downtime.harm(character)}` }],
  Injuries: HurtChips,
  medicNumbers(medic) {
    const { kit } = medic.state
    const supplies = kit === null ? 'no kit' : kit ? `kit d${kit}` : 'kit empty'
    return [`KNO ${attribute(medic, 'kno')}`, medic.sheet.medicTraining && 'Medic Training', supplies]
      .filter(Boolean)
      .join(' · ')
  },
  aftermath(patient, target, day) {
    const wound = undressed(patient, target)
    if (!wound) return []
    // The day of the dressing is the first of its healing, and the block is drawn on it.
    if (wound.healDays !== null) return healing({ ...wound, daysHealed: wound.daysHealed + 1 }, day + 1)
    const extra = DRESSING[wound.severity].days
    const text = `Heals in ${1 + extra}–${counted(4 + extra, 'day')}${extra ? ', minor from halfway' : ''}`
    return [{ day: day + 1, days: 3 + extra, look: extra ? 'recovery' : 'care', text, explain: text }]
  },
  underWay: ({ state }) =>
    state.wounds
      .filter(({ dressed }) => dressed)
      .map((wound) => ({ title: woundName(wound), label: 'Healing', marks: healing(wound, 1) })),
  pauses: [
    { label: 'Rest an hour', explain: 'Ends Fatigued, and all Stress that no wound holds', order: order(restHour, {}) },
  ],
}
