import { effectEnds } from '../../../downtime/effects'
import type { DowntimeRules } from '../../../downtime/rules'
import { isAffliction } from '../../../engine/actions/timed-effects'
import { whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { capitalised } from '../../../engine/text/phrase'
import { isImpairment } from '../conditions/effects'
import { rankIn } from '../dice/pool'
import type { Saga, SagaCharacter } from '../game'
import { countOf, woundTotal } from '../sheet/scores'
import { injuryName } from '../sheet/state'
import { playDay } from './day'
import { care, causeEnds, regrowth, surgery, waking } from './kinds'
import { repair } from '../bodies/repairs'

function changes(before: SagaCharacter, after: SagaCharacter): string[] {
  const [was, now] = [before.state, after.state]
  const healed = was.injuries.flatMap(({ id, kind, value, subject }) => {
    const left = now.injuries.find((injury) => injury.id === id)?.value ?? 0
    const name = `${injuryName({ kind, value })}${subject && ` (${subject})`}`
    return left === value ? [] : [`${name} ${left ? `${left > value ? 'worsens' : 'eases'} to ${left}` : 'is gone'}`]
  })
  const suffered = now.injuries
    .filter(({ id, ongoing }) => ongoing && !was.injuries.some((injury) => injury.id === id))
    .map(({ kind, value, subject }) => `takes ${injuryName({ kind, value })}${subject && ` (${subject})`}`)
  const ended = was.conditions
    .filter(({ kind }) => !countOf(after, kind))
    .map(({ kind }) => `${capitalised(kind)} ends`)
  return [
    ...healed,
    ...suffered,
    ...ended,
    ...(was.unconscious && !now.unconscious && !now.dead ? ['wakes'] : []),
    ...(was.stress && !now.stress ? ['Stress is gone'] : []),
    ...(countOf(after, 'dying') ? [now.dead ? 'dies' : 'is Dying'] : []),
  ]
}

const doctorScore = (id: string, label: string, usual: number) => ({
  id,
  label,
  usual,
  field: whole(label, 0, LIMITS.score),
})

export const downtime: DowntimeRules<Saga> = {
  rests: [
    { id: 'safe', label: 'Safe rest', short: 'Safe', effect: 'Each Wound −2' },
    { id: 'rough', label: 'Rough rest', short: 'Rough', effect: 'Each Wound −1' },
    { id: 'none', label: 'No rest', short: 'None', effect: 'Nothing heals' },
  ],
  kinds: [care, surgery, regrowth, repair, causeEnds, waking, effectEnds],
  equipment: 'surgical equipment',
  doctor: {
    numbers: [doctorScore('int', 'Int', 7), doctorScore('dex', 'Dex', 6), doctorScore('rank', 'Medicine', 3)],
    draft: ({ int, dex, rank }) => ({
      sheet: { stats: { int, dex }, skills: [{ name: 'Medicine', stat: 'int', rank }] },
    }),
    read: (doctor) => ({
      int: doctor.sheet.stats.int,
      dex: doctor.sheet.stats.dex,
      rank: rankIn(doctor, 'Medicine') ?? 0,
    }),
  },

  playDay,
  harm: woundTotal,
  isFit: (character) =>
    !character.state.effects.some(isAffliction) &&
    woundTotal(character) === 0 &&
    !character.state.unconscious &&
    !character.state.effects.some(isImpairment),
  waitsUntil: ({ state }) =>
    state.injuries.reduce((latest, { recoversAt }) => Math.max(latest, recoversAt ?? 0), state.unconscious?.until ?? 0),
  changes,
  clockSet(world, who, by) {
    const { injuries, unconscious } = world.character(who).state
    if (!injuries.length && !unconscious) return
    const moved = (minute: number | null) => (minute === null ? null : minute + by)
    world.changeState(who, {
      injuries: injuries.map((injury) => ({
        ...injury,
        minute: moved(injury.minute),
        recoversAt: moved(injury.recoversAt),
      })),
      unconscious: unconscious && { until: moved(unconscious.until) },
    })
  },
}
