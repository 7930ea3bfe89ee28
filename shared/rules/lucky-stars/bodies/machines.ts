import { bodyTag, isMechanical, type Body } from '../../../engine/bodies'
import { WOUND_TYPES, type ConditionKind, type WoundType } from '../names'
import type { State } from '../sheet/state'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { capitalised } from '../../../engine/text/phrase'
import type { StarsWorld } from '../game'

const OF_THE_LIVING: readonly ConditionKind[] = ['asphyxiating', 'bleeding', 'dying', 'frightened', 'stressed']

/** Whether this body never has that condition. */
export const isSpared = (body: Body | undefined, kind: ConditionKind) =>
  isMechanical(body) && OF_THE_LIVING.includes(kind)

/** Those who can have the condition. It refuses if none can. */
export function ableToBe(world: StarsWorld, who: Id[], kind: ConditionKind): Id[] {
  const able = who.filter((id) => !isSpared(world.character(id).sheet.body, kind))
  return able.length ? able : refuse(`A machine or a vehicle is never ${capitalised(kind)}.`)
}

type WoundWords = Record<WoundType, { name: string; line: string }>

// Each name has the first letter of its type, which is the card's index and its key.
const MACHINE: WoundWords = {
  burn: { name: 'burnout', line: 'Heat or current chars its circuits.' },
  contusion: { name: 'caved plate', line: 'A heavy blow stoves in the casing.' },
  dislocation: { name: 'dead joint', line: 'A joint is knocked off its bearing.' },
  fracture: { name: 'frame crack', line: 'A strut gives way.' },
  laceration: { name: 'leak', line: 'An edge opens a fluid line.' },
  puncture: { name: 'perforation', line: 'A point or a bullet goes in.' },
  sprain: { name: 'seized gear', line: 'A drive is forced too far.' },
}

const VEHICLE: WoundWords = {
  ...MACHINE,
  burn: { name: 'burnout', line: 'Heat or current chars the engine bay.' },
  contusion: { name: 'caved panel', line: 'A heavy blow stoves in the bodywork.' },
  dislocation: { name: 'dead linkage', line: 'A coupling is knocked apart.' },
  laceration: { name: 'leak', line: 'An edge opens a fuel line.' },
  puncture: { name: 'pierced hull', line: 'A point or a bullet goes through.' },
}

const WOUND_WORDS: Partial<Record<Body, WoundWords>> = { machine: MACHINE, vehicle: VEHICLE }

interface Hurt {
  type: WoundType
  body?: Body
}

/** Undefined where flesh and bone need no other words. */
export const woundWords = ({ type, body = 'person' }: Hurt) => WOUND_WORDS[body]?.[type]

/** "laceration", or on a machine "leak". */
export const woundTypeName = (wound: Hurt) => woundWords(wound)?.name ?? wound.type

/** "leak in the hose" on a machine is "laceration in the hose". */
export const inRulebookWords = (body: Body, typed: string) =>
  WOUND_TYPES.reduce(
    (words, type) => words.replace(new RegExp(`^${woundTypeName({ type, body })}\\b`, 'i'), type),
    typed,
  )

/** The same wound or scar, on this body. */
export const woundOn = <T extends Hurt>(body: Body, wound: T): T =>
  wound.body === bodyTag(body) ? wound : { ...wound, body: bodyTag(body) }

export const onBody = (body: Body, state: State): State => ({
  ...state,
  wounds: state.wounds.map((wound) => woundOn(body, wound)),
  scars: state.scars.map((scar) => woundOn(body, scar)),
})
