import type { Body } from '@shared/engine/bodies'
import { MACHINE_CLOSE_UPS } from '@shared/art/machine-close-ups'
import { CLOSE_UPS, CLOSE_UPS_OF } from '@shared/art/close-ups'
import { drop, ink, moved, rays, shaft, tube, type Drawing } from '@shared/art/drawing'
import type { Part } from '@shared/art/parts'
import { oval } from '@shared/art/paths'
import type { Limb, WoundType } from '@shared/rules/lucky-stars/names'

const LIMB = ink('flesh', 'M-60-20C-36-30-14-30 8-24 26-20 44-18 60-18V16C42 16 26 20 8 25-14 31-38 30-60 22Z')
const onLimb = (...marks: Drawing) => moved('rotate(-24)', LIMB, ...marks)

const BURN = onLimb(
  ink('wash', oval(-4, 0, 31, 21)),
  ink('sore', 'M-26 2C-28-10-16-16-8-12-2-18 10-16 13-9 22-8 23 4 16 8 14 16 2 17-4 13-12 18-24 13-26 2Z'),
  ink('flesh', oval(-13, 0, 5, 4) + oval(3, -5, 4, 3) + oval(6, 6, 3, 2.5)),
  ink('red', 'M-16-27q-4-5 0-9t0-8M-2-28q-4-5 0-9t0-8M12-25q-4-5 0-9t0-8', 1.3),
)

const CONTUSION = onLimb(
  ink('wash', oval(-4, 0, 28, 20)),
  ink('wash', oval(-5, 0, 19, 13, 10)),
  ink('hurt', oval(-6, 0, 10, 7, -12)),
  ink('red', rays([-5, -14], [20, 30], [-140, -40], 5), 1.3),
)

const PUNCTURE = onLimb(
  ink('wash', oval(-3, 0, 19, 16)),
  ink('red', rays([-3, 0], [10, 14], [0, 315], 8), 1),
  ink('hurt', oval(-3, 0, 7) + drop(-12, 21, 2.8) + drop(-19, 37, 3.4)),
  ink('solid', oval(-3, 0, 3.4)),
)

const DISLOCATION: Drawing = [
  ink('wash', oval(0, 0, 27)),
  ink('flesh', 'M-56-34C-40-30-24-36-10-30-4-27-3-22-7-20-18-16-20-4-13 4-11 8-15 12-21 11-32 8-42 16-56 22Z'),
  ink('red', 'M14 10 40 58', 11),
  ink('hurt', oval(11, 4, 12)),
  ink('fine', 'M-7-17a11 11 0 0 1 6 2M-11 2a11 11 0 0 0 6 2'),
  ink('red', rays([11, 4], [17, 25], [-80, 10], 4), 1.3),
]

const SPRAIN = moved(
  'rotate(14)',
  ink('wash', oval(0, 0, 28, 24)),
  ...tube(shaft([0, -64], [0, -9], 12), 12),
  ...tube(shaft([0, 9], [0, 64], 12), 12),
  ink('red', 'M-11-22Q-19 0-11 22M-15-20Q-25 0-15 20', 2),
  ink('red', 'M11-22Q16-14 16-6M15-20Q21-13 22-5M11 22Q16 14 17 6M15 20Q21 13 23 7', 2),
  ink('red', rays([20, 0], [9, 17], [-40, 40], 3), 1.3),
)

type Art = Record<WoundType, { part: Part; closeUp: Drawing; caption: string }>

const PERSON: Art = {
  burn: { part: 'arm', closeUp: BURN, caption: 'skin' },
  contusion: { part: 'ribs', closeUp: CONTUSION, caption: 'muscle' },
  dislocation: { part: 'leg', closeUp: DISLOCATION, caption: 'joint' },
  fracture: { part: 'arm', closeUp: CLOSE_UPS.brokenArm, caption: 'bone' },
  laceration: { part: 'flank', closeUp: CLOSE_UPS.flank, caption: 'gash' },
  puncture: { part: 'abdomen', closeUp: PUNCTURE, caption: 'entry' },
  sprain: { part: 'leg', closeUp: SPRAIN, caption: 'sinew' },
}

const BEAST: Art = {
  ...PERSON,
  burn: { ...PERSON.burn, part: 'back', caption: 'hide' },
  fracture: { ...PERSON.fracture, closeUp: CLOSE_UPS_OF.beast.brokenArm },
  laceration: { ...PERSON.laceration, closeUp: CLOSE_UPS_OF.beast.flank },
}

const { scorch, dent, lostLeg, ribs, artery, hole, back, looseWheel } = MACHINE_CLOSE_UPS

const MACHINE: Art = {
  burn: { part: 'heart', closeUp: scorch, caption: 'circuit' },
  contusion: { part: 'ribs', closeUp: dent, caption: 'casing' },
  dislocation: { part: 'leg', closeUp: lostLeg, caption: 'joint' },
  fracture: { part: 'spine', closeUp: ribs, caption: 'strut' },
  laceration: { part: 'artery', closeUp: artery, caption: 'line' },
  puncture: { part: 'flank', closeUp: hole, caption: 'entry' },
  sprain: { part: 'leg', closeUp: back, caption: 'gears' },
}

const VEHICLE: Art = {
  ...MACHINE,
  burn: { ...MACHINE.burn, caption: 'engine' },
  contusion: { ...MACHINE.contusion, caption: 'panel' },
  dislocation: { part: 'leg', closeUp: looseWheel, caption: 'axle' },
}

const ART: Record<Body, Art> = { person: PERSON, beast: BEAST, machine: MACHINE, vehicle: VEHICLE }

export function artFor(type: WoundType, limb?: Limb | null, body: Body = 'person') {
  const { part, closeUp, caption } = (body === 'vehicle' && limb === 'arm' ? MACHINE : ART[body])[type]
  return {
    place: { part: limb ?? part, body },
    closeUp: type === 'fracture' && limb === 'leg' ? CLOSE_UPS_OF[body].brokenLeg : closeUp,
    caption,
  }
}
