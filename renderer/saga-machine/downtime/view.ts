import { Ban, BedDouble, Scissors, Sprout, Stethoscope, Sunrise, Syringe, Tent, Unlink, Wrench } from '@lucide/vue'
import { isVehicle } from '@shared/engine/bodies'
import { repair } from '@shared/rules/saga-machine/bodies/repairs'
import { DAY } from '@shared/engine/clock'
import { toRequest } from '@shared/engine/command'
import { capitalised, counted, listed } from '@shared/engine/text/phrase'
import { rankIn } from '@shared/rules/saga-machine/dice/pool'
import * as kinds from '@shared/rules/saga-machine/downtime/kinds'
import type { Saga } from '@shared/rules/saga-machine/game'
import { needsRepair, operationFor, RECOVERY_DAYS, type Operation } from '@shared/rules/saga-machine/healing/healing'
import { repairArmor } from '@shared/rules/saga-machine/healing/healing-commands'
import { health } from '@shared/rules/saga-machine/sheet/scores'
import type { DowntimeView, TimelineSpan, Tool } from '../../downtime/view'
import WoundBar from '../combat/WoundBar.vue'

const surgeryTool = (operation: Operation): Tool<Saga> => ({
  label: `${capitalised(operation)} surgery`,
  short: capitalised(operation),
  hint: `${counted(RECOVERY_DAYS[operation], 'day')} to recover`,
  icon: operation === 'minor' ? Syringe : Scissors,
  look: 'act',
  kind: kinds.surgery.id,
  fits: (patient, target) => kinds.effectOf(patient, target)?.until === operation,
})

function recovery(day: number, days: number): TimelineSpan {
  const span = counted(days, 'day')
  const explain = `Recovery, ${span}: Fatigue from the surgery stays`
  return { day, days, look: 'recovery', texts: [explain, `Recovery, ${span}`, span, `${days} d`], explain }
}

export const downtimeView: DowntimeView<Saga> = {
  measure: 'Wound Total',
  fitMeans: 'total 0, awake, no impairment',
  restIcons: [BedDouble, Tent, Ban],
  tools: [
    { label: 'Medical care', hint: 'Grave Wounds heal', icon: Stethoscope, look: 'care', kind: kinds.care.id },
    surgeryTool('minor'),
    surgeryTool('major'),
    { label: 'Regrowth', hint: 'At a facility', icon: Sprout, look: 'care', kind: kinds.regrowth.id, rare: true },
    { label: 'Repair', hint: '8 hours a day', icon: Wrench, look: 'care', kind: repair.id, rare: true },
    {
      label: 'Cause ends',
      short: 'Ends',
      hint: 'Then it can heal',
      icon: Unlink,
      look: 'act',
      kind: kinds.causeEnds.id,
      rare: true,
    },
    {
      label: 'Wakes',
      short: 'Wakes',
      hint: 'As that day starts',
      icon: Sunrise,
      look: 'act',
      kind: kinds.waking.id,
      rare: true,
    },
  ],
  guides: (character) => [
    { harm: health(character), label: `Health ${health(character)}` },
    ...(isVehicle(character)
      ? []
      : [{ harm: 2 * health(character), label: `2 × Health = ${2 * health(character)}`, dire: true }]),
  ],
  Injuries: WoundBar,
  medicNumbers(medic, kind) {
    const { int, dex } = medic.sheet.stats
    if (kind === repair.id) return `Dex ${dex} · Trade (Mechanic) ${rankIn(medic, 'Trade', 'Mechanic') ?? 0}`
    const rank = rankIn(medic, 'Medicine')
    return `Int ${int} · Dex ${dex} · ${rank === null ? 'no Medicine' : `Medicine ${rank}`}`
  },
  isTrained: (medic) => Boolean(rankIn(medic, 'Medicine')),
  aftermath(patient, target, day) {
    const effect = kinds.effectOf(patient, target)
    const operation = effect && operationFor(effect)
    return operation ? [recovery(day + 1, RECOVERY_DAYS[operation])] : []
  },
  underWay({ state }, { minute }) {
    const days = Math.ceil((Math.max(0, ...state.injuries.map(({ recoversAt }) => recoversAt ?? 0)) - minute) / DAY)
    return days > 0 ? [{ target: null, title: '', label: 'Recovery', marks: [recovery(1, days)] }] : []
  },
  chore(party) {
    const worn = party.filter(needsRepair)
    if (!worn.length) return null
    const text = `Armor still needs repair: ${listed(
      worn.map(({ name }) => name),
      6,
    )}.`
    return { text, label: 'Repair all armor', request: toRequest(repairArmor, { who: worn.map(({ id }) => id) }) }
  },
  pauses: [],
}
