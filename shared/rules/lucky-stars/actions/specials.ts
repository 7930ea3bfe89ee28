import { takeSteps } from '../../../engine/actions/perform'
import type { Cause } from '../../../engine/actions/rules'
import { whyNoMedicine } from '../../../engine/bodies'
import { HOUR } from '../../../engine/clock'
import { outcomesOf } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { loseVit } from '../combat/damage'
import { heldInGrapple, offerHold, takeHold } from '../combat/grapple'
import { defReset } from '../conditions/condition-outcomes'
import { endCondition, gainCondition, letGo } from '../conditions/conditions'
import { isKeptUp, suffers } from '../conditions/standing'
import { contest } from '../dice/contest'
import { checkOf } from '../dice/pool'
import { supplyRolled } from '../dice/roll-outcomes'
import { rollCheck, rollSupply } from '../dice/rolls'
import type { StarsWorld } from '../game'
import { dress, finishDressing, isDressing } from '../healing/dressing'
import { healWound } from '../healing/recovery'
import { DIE_SIZES, type Severity, type WoundType } from '../names'
import { alter, alterEffect, resetDef } from '../sheet/alter'
import { maxDef } from '../sheet/scores'
import type { Wound } from '../sheet/state'
import { BY_THE_GM, likelyFrom } from '../wounds/likely-wounds'
import { DRESSING, dressingFor, effectBehind } from '../wounds/wound-types'
import { addWound } from '../wounds/wounds'
import { cooldownOf, endEffect, sourceOf } from './effects'

interface Special {
  /** What it does, as it reads in a list of steps. Its value follows. */
  name: string
  run(world: StarsWorld, who: Id, cause: Cause, value?: number): void
}

const DECOMPRESSION_TARGET = 10

const actorOf = ({ name, actor }: Cause) => actor ?? refuse(`${name || 'That'} needs someone to do it.`)

function heldOne(world: StarsWorld, holder: Id): Id {
  const character = world.character(holder)
  return heldInGrapple(world, character)?.id ?? refuse(`${character.name} is holding nobody.`)
}

/** The patient's undressed wounds that something fits, those that bleed first, and then the major. */
function openWounds(world: StarsWorld, who: Id, fits: (wound: Wound) => boolean): Wound[] {
  const patient = world.character(who)
  const reason = whyNoMedicine(patient)
  if (reason) refuse(reason)
  const urgency = (wound: Wound) =>
    2 * Number(wound.conditions.includes('bleeding')) + Number(wound.severity === 'major')
  return patient.state.wounds.filter((wound) => !wound.dressed && fits(wound)).sort((a, b) => urgency(b) - urgency(a))
}

const bandage =
  (largest: Severity): Special['run'] =>
  (world, who, cause) => {
    const medic = actorOf(cause)
    const fits = (wound: Wound) =>
      !isDressing(world.character(medic), wound.id) && dressingFor(wound).ap <= DRESSING[largest].ap
    const [wound] = openWounds(world, who, fits)
    if (!wound) refuse(`${world.character(who).name} has no ${largest === 'minor' ? 'minor ' : ''}wound to dress.`)
    dress(world, medic, who, wound.id, undefined, true)
  }

const minorWound = (world: StarsWorld, who: Id, type: WoundType, cause: Cause) => {
  if (world.character(who).minion) return
  addWound(world, who, { type }, null, { ...BY_THE_GM, source: sourceOf(world, who, cause) })
}

/** Ends the exposure, and heals what it did within the last hour or is doing still. */
const purge =
  (poison: NonNullable<Wound['poison']>): Special['run'] =>
  (world, who) => {
    const { state } = world.character(who)
    const isFresh = (wound: Wound) => effectBehind(wound, state) ?? world.campaign.minute - (wound.minute ?? 0) <= HOUR
    const wounds = state.wounds.filter((wound) => wound.poison === poison && isFresh(wound))
    const effects = state.effects.filter(
      ({ exposure, timing }) =>
        exposure === poison || timing?.steps.some((step) => step.kind === 'damage' && step.type === poison),
    )
    for (const { id } of effects) endEffect(world, who, id)
    for (const { id } of wounds) healWound(world, who, id)
    for (const kind of poison === 'toxin' ? likelyFrom(poison, 'blunt').conditions : (['sick', 'fatigued'] as const)) {
      if (!isKeptUp(world.character(who), kind)) endCondition(world, who, kind)
    }
  }

/** Two supply rolls on the shield's battery, which comes full with its first use. `dice` is how many d12 that holds. */
function drawOnBattery(world: StarsWorld, who: Id, shield: string, dice: number): void {
  const name = `${shield} battery`
  const { name: owner, state } = world.character(who)
  if (state.effects.some(({ title }) => title === cooldownOf(shield))) refuse(`${owner}’s ${shield} is cooling down.`)
  const isNew = !state.supplies.some((supply) => supply.name === name)
  let supplies = [...state.supplies, ...Array.from({ length: isNew ? dice : 0 }, () => ({ name, die: DIE_SIZES[0] }))]
  for (let roll = 0; roll < 2; roll++) {
    const place = supplies.findIndex((supply) => supply.name === name && supply.die)
    const die = supplies[place]?.die
    if (die) supplies = supplies.with(place, { name, die: rollSupply(world, who, name, die) })
    else if (!roll) refuse(`${owner}’s ${name} is empty. Set its die under Supplies to replace it.`)
  }
  alter(world, who, { supplies })
}

/** The steps that plain data cannot say. */
export const SPECIALS = {
  resetDef: {
    name: 'DEF to its maximum',
    run(world, who) {
      const character = world.character(who)
      if (character.state.def >= maxDef(character)) refuse(`${character.name} is at full DEF.`)
      world.report(defReset, { who, def: resetDef(world, who).state.def })
    },
  },
  hold: { name: 'held Pinned', run: (world, who, cause) => takeHold(world, actorOf(cause), who) },
  holdBack: {
    name: 'the winner may hold the loser',
    run: (world, who, cause) => offerHold(world, who, actorOf(cause)),
  },
  drag: { name: 'drags the one held 10 ft', run: (world, who) => void heldOne(world, who) },
  release: {
    name: 'frees the one held',
    run(world, who) {
      heldOne(world, who)
      letGo(world, who)
    },
  },
  toss: {
    name: 'STR against STR throws the one held 10 ft, free and Prone',
    run(world, who) {
      const held = heldOne(world, who)
      if (contest(world, { who, trait: 'str' }, { who: held, trait: 'str' }) !== who) return
      letGo(world, who)
      gainCondition(world, held, 'prone')
    },
  },
  patch: {
    name: 'dresses a laceration, puncture or burn, with no check',
    run(world, who, cause) {
      const [wound] = openWounds(
        world,
        who,
        ({ type }) => type === 'laceration' || type === 'puncture' || type === 'burn',
      )
      if (!wound) refuse(`${world.character(who).name} has no open laceration, puncture or burn.`)
      finishDressing(world, cause.actor ?? who, who, wound)
    },
  },
  smallBandage: { name: 'dresses a minor wound as a kit does, without Medic Training', run: bandage('minor') },
  largeBandage: { name: 'dresses any wound as a kit does, without Medic Training', run: bandage('major') },
  purgeRadiation: { name: 'clears radiation, and its wounds of the last hour', run: purge('radiation') },
  purgeToxin: { name: 'clears toxin, and its wounds of the last hour', run: purge('toxin') },
  shieldBattery: {
    name: 'a cooldown of 2d4 rounds, and two supply rolls on a battery of d12 ×',
    run(world, who, cause, dice = 1) {
      const effect = world.character(who).state.effects.find(({ title }) => title === cause.name)
      if (!effect?.shield) refuse(`${cause.name} must first give a shield that has its name.`)
      const raisedBy = { who: actorOf(cause), commandId: world.commandId }
      const isPaid = outcomesOf(supplyRolled, world.reports).length > 0
      if (!isPaid) drawOnBattery(world, raisedBy.who, cause.name, Math.max(1, Math.min(dice, LIMITS.dice)))
      alterEffect(world, who, effect.id, { shield: { ...effect.shield, raisedBy } })
    },
  },
  fatigue: {
    name: 'Fatigued (skipped if already so)',
    run(world, who, cause) {
      const character = world.character(who)
      const effect = character.state.effects.find(({ id }) => id === cause.effect?.id)
      const { timing, conditions = [] } = effect ?? {}
      const isSkipped = suffers(character, 'fatigued') && timing?.worsens
      const suffered = timing?.suffered ?? 0
      if (effect) {
        alterEffect(world, who, effect.id, {
          conditions: [...new Set([...conditions, 'fatigued' as const])],
          timing: isSkipped ? { ...timing, suffered: suffered + 1 } : timing,
        })
      }
      if (isSkipped) takeSteps(world, who, timing.steps.slice(suffered, suffered + 1), { cause })
      else gainCondition(world, who, 'fatigued')
    },
  },
  minorBurn: { name: 'a minor burn', run: (world, who, cause) => minorWound(world, who, 'burn', cause) },
  decompression: {
    name: `FORT against ${DECOMPRESSION_TARGET}, or 1 VIT and a minor wound`,
    run(world, who, cause) {
      const check = checkOf(world.character(who), 'fort', DECOMPRESSION_TARGET)
      if (rollCheck(world, who, 'test', check, { title: 'FORT check against decompression' }).success) return
      const source = sourceOf(world, who, cause)
      loseVit(world, who, { ...likelyFrom('physical', 'blunt'), cause: 'physical', vitLost: 1, source })
      // The last VIT brings a wound of its own.
      if (world.character(who).state.vit) minorWound(world, who, 'contusion', cause)
    },
  },
} satisfies Record<string, Special>

const BY_ID = new Map<string, Special>(Object.entries(SPECIALS))

export const specialCalled = (id: string): Special => BY_ID.get(id) ?? refuse(`This game has no step called “${id}”.`)
