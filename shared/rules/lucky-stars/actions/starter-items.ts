import type { Amount, Item, Step } from '../../../engine/actions/schema'
import { HOUR } from '../../../engine/clock'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { fold } from '../../../engine/text/typed-text'
import { BLAST_SAVE } from '../combat/attack'
import { damage, dice, gives, ONE, special } from './steps'

const heal: Step = { kind: 'heal', amount: ONE }

const item = (name: string, ap: number, steps: Step[], more: Partial<Item> = {}): Item => ({
  ...{ id: 0, name, ap, targets: 'one', rolls: [], steps, uses: 1 },
  ...more,
})

/** A medicine that works after 1d4 rounds. */
const slow = (name: string, step: Step) =>
  item(name, 2, [gives({ title: name, timing: { steps: [], atTheEnd: [step] } }, dice(1, 4))])

const shield = (
  name: string,
  ap: number,
  points: number,
  rounds: number,
  batteryDice: number,
  targets: Item['targets'],
) =>
  item(
    name,
    ap,
    [gives({ title: name, shield: { points }, timer: { rounds } }), special('shieldBattery', batteryDice)],
    {
      targets,
      reusable: true,
    },
  )

const rigged = (size: string, charge: Amount, times: number | undefined, feet: number) =>
  item(`Rigged ${size} battery (${feet} ft)`, 2, [damage(charge, 'burn', { times, save: BLAST_SAVE })], {
    targets: 'area',
  })

/** Each with the words by which an imported sheet's gear is known for it. */
const STARTERS: [Item, RegExp?][] = [
  [item('Healing shot', 2, [heal]), /vita ?boost/i],
  [slow('Slow tonic', heal), /restorative tonic/i],
  [item('Radiation purge', 2, [special('purgeRadiation')]), /\bara-?5\b/i],
  [slow('Antidote', special('purgeToxin')), /anti-?toxin/i],
  [
    item('Painkiller', 2, [gives({ title: 'Painkiller', painkiller: true, timing: { steps: [], minutesLeft: HOUR } })]),
    /pain suppressant/i,
  ],
  [item('Wound patch', 3, [special('patch')]), /trauma patch/i],
  [item('Large bandage', 0, [special('largeBandage')]), /large bandage|bandages?\W+large|\bsplint/i],
  [item('Small bandage', 0, [special('smallBandage')]), /\bbandage/i],
  [
    item('Worn injector', 0, [
      gives({ title: 'Worn injector', until: 'trauma', timing: { steps: [], atTheEnd: [heal] } }),
    ]),
    /auto-? ?injector/i,
  ],
  [shield('Body shield', 1, 10, 3, 1, 'self'), /personal shield/i],
  [shield('Dome shield', 2, 30, 6, 2, 'area'), /squad shield/i],
  [item('Burning oil', 2, [damage(dice(1, 8), 'burn', { save: BLAST_SAVE })], { targets: 'area' })],
  [rigged('micro', dice(1, 6), 0.5, 5)],
  [rigged('small', dice(1, 12), undefined, 10)],
  [rigged('medium', dice(2, 12), 2, 15)],
  [rigged('large', dice(4, 12), 4, 20)],
]

export const STARTER_ITEMS = STARTERS.map(([starter]) => starter)

export const starterItem = (name: string, uses = 1): Item => ({
  ...(STARTER_ITEMS.find((one) => one.name === name) ?? refuse(`There is no item called “${name}”.`)),
  uses,
})

/** The item that a line of gear stands for, such as "Bandage x3". It keeps the line's own name. */
export function itemIn(line: string): Item | undefined {
  const [starter] = STARTERS.find(([{ name }, words]) => words?.test(line) || fold(line).includes(fold(name))) ?? []
  if (!starter) return undefined
  const [counted = '', ...numbers] = /^(\d{1,3}) ?[x×]? |\s*(?:[x×] ?(\d{1,3})|\([x×]?(\d{1,3})\))$/i.exec(line) ?? []
  const name = line.replace(counted, '').trim().slice(0, LIMITS.name)
  const steps = starter.steps.map((step) =>
    step.kind === 'effect' ? { ...step, effect: { ...step.effect, title: name } } : step,
  )
  return { ...starter, name, steps, uses: Number(numbers.find(Boolean) ?? 1) }
}
