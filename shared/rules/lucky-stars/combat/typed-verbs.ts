import { readRepairs } from '../../../command-bar/repairs'
import type { Parse } from '../../../command-bar/grammar'
import { isReloading, readGroupReload } from '../../../command-bar/group-attack'
import { attacking, verbParser } from '../../../command-bar/verbs'
import { toRequest } from '../../../engine/command'
import { refuse } from '../../../engine/refusal'
import { answeringTo } from '../../../roster/name-matching'
import { repairs } from '../bodies/repairs'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { dress, pressure, stabilise, wake } from '../healing/healing-commands'
import { scarName } from '../wounds/wound-types'
import { reloadable, whyNoReload } from './ammo'
import { attack, reload } from './damage-commands'
import { weaponsOf } from './weapons'

function dressings(medic: StarsCharacter, patient: StarsCharacter): Parse[] {
  const open = patient.state.wounds.filter(({ dressed }) => !dressed)
  if (!open.length) refuse(`${patient.name} has no wound to dress.`)
  return open.map((wound) => ({
    label: `${medic.name} dresses ${patient.name}’s ${scarName(wound)}`,
    explain: wound.subject || undefined,
    request: toRequest(dress, { medic: medic.id, who: patient.id, wound: wound.id }),
  }))
}

/** What one does to another: "dresses tam", "stabilises tam", "pressure on tam", "attacks drone 2 with wrench". */
export const readVerb = verbParser<Stars>([
  attacking<Stars>(weaponsOf, (input) => toRequest(attack, input)),
  [/^dress(es)? /i, dressings],
  readRepairs(repairs),
  [
    /^stabili[sz]es? /i,
    (by, to) => [
      { label: `${by.name} stabilises ${to.name}`, request: toRequest(stabilise, { medic: by.id, who: to.id }) },
    ],
  ],
  [
    /^(appl(y|ies) )?pressure ((on|to) )?/i,
    (by, to) => [
      { label: `${by.name} applies pressure to ${to.name}`, request: toRequest(pressure, { by: by.id, who: to.id }) },
    ],
  ],
  [
    /^wakes? /i,
    (by, to) => [{ label: `${by.name} wakes ${to.name}`, request: toRequest(wake, { by: by.id, who: to.id }) }],
  ],
])

/** "reloads", "reload pistol" */
export function readReload([verb = '', ...rest]: string[], who: StarsCharacter[], world: StarsWorld): Parse[] {
  if (!isReloading(verb)) return []
  if (who.length > 1) return readGroupReload(rest.join(' '), who, world)
  return who.flatMap((character) => {
    const loaded = character.sheet.weapons.flatMap(({ name, ammo }, place) => (ammo ? [{ name, place }] : []))
    const meant = rest.length ? answeringTo(rest.join(' '), loaded) : loaded
    const [first] = meant
    if (!first) refuse(`${character.name} has no ${rest.length ? 'such ' : ''}weapon with an ammo die.`)
    const due = reloadable(character).flatMap((place) => meant.filter((one) => one.place === place))
    if (!due.length) refuse(whyNoReload(character, first.place) ?? '')
    return due.map(({ name, place }) => ({
      label: `${character.name} reloads ${name}`,
      request: toRequest(reload, { who: character.id, weapon: place }),
    }))
  })
}
