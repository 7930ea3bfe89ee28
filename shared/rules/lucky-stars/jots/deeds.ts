import { order } from '../../../api/command'
import type { Reading } from '../../../command-bar/jots'
import { answeringTo } from '../../../command-bar/names'
import { presentIn } from '../../../command-bar/read-jot'
import { refuse } from '../../../engine/refusal'
import { weaponsOf } from '../attack'
import { dress, pressure, stabilise, wake } from '../commands/care'
import { attack } from '../commands/damage'
import type { StarsCharacter, StarsWorld } from '../game'
import { scarName } from '../wound-types'

function dressings(medic: StarsCharacter, patient: StarsCharacter): Reading[] {
  const open = patient.state.wounds.filter(({ dressed }) => !dressed)
  if (!open.length) refuse(`${patient.name} has no wound to dress.`)
  return open.map((wound) => ({
    label: `${medic.name} dresses ${patient.name}’s ${scarName(wound)}`,
    explain: wound.subject || undefined,
    order: order(dress, { medic: medic.id, who: patient.id, wound: wound.id }),
  }))
}

function attacks(attacker: StarsCharacter, target: StarsCharacter, named?: string): Reading[] {
  const all = weaponsOf(attacker).map(({ name }, weapon) => ({ name, weapon }))
  const meant = named ? answeringTo(named, all) : all
  if (!meant.length) refuse(`${attacker.name} has no weapon called “${named}”.`)
  return meant.map(({ name, weapon }) => ({
    label: `${attacker.name} attacks ${target.name} with ${name}`,
    order: order(attack, { attacker: attacker.id, weapon, who: [target.id] }),
  }))
}

const DEEDS: [verb: RegExp, read: typeof attacks][] = [
  [/^attacks? /i, attacks],
  [/^dress(es)? /i, dressings],
  [
    /^stabili[sz]es? /i,
    (by, to) => [{ label: `${by.name} stabilises ${to.name}`, order: order(stabilise, { medic: by.id, who: to.id }) }],
  ],
  [
    /^(appl(y|ies) )?pressure ((on|to) )?/i,
    (by, to) => [
      { label: `${by.name} applies pressure to ${to.name}`, order: order(pressure, { by: by.id, who: to.id }) },
    ],
  ],
  [/^wakes? /i, (by, to) => [{ label: `${by.name} wakes ${to.name}`, order: order(wake, { by: by.id, who: to.id }) }]],
]

/** What one does to another: "dresses tam", "stabilises tam", "pressure on tam", "attacks drone 2 with wrench". */
export function readDeed(words: string[], [doer, ...more]: StarsCharacter[], world: StarsWorld): Reading[] {
  const typed = words.join(' ')
  if (!doer || more.length) return []
  return DEEDS.filter(([verb]) => verb.test(typed)).flatMap(([verb, read]) => {
    const [name = '', tool] = typed.replace(verb, '').split(/ with /i)
    const others = /^(her|him|them)?self$/i.test(name) ? [doer] : answeringTo(name, presentIn(world))
    if (!others.length) refuse(`Nobody here is called “${name}”.`)
    return others.flatMap((other) => read(doer, other, tool))
  })
}
