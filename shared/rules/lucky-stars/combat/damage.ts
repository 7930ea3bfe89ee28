import { expire } from '../../../engine/actions/timed-effects'
import { isMechanical } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { conditionGained, wentOut } from '../conditions/condition-outcomes'
import { conditionName } from '../conditions/condition-rules'
import { checkGrip, die, gainCondition } from '../conditions/conditions'
import { isDown, readyOf, suffers, whyHelpless } from '../conditions/standing'
import { expireOn } from '../conditions/timers'
import { checkOf } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import type { Blow, DamageType, WoundType } from '../names'
import { alter } from '../sheet/alter'
import { maxDef, maxVit } from '../sheet/scores'
import { likelyFrom, type WoundDue } from '../wounds/likely-wounds'
import { dealWound } from '../wounds/wounds'
import { drained, harmed, type Susceptibility } from './damage-outcomes'
import { strikeShield } from './shields'

export interface Hit {
  amount: number
  type: DamageType
  blow: Blow
  extreme: boolean
  nonLethal: boolean
  attacker: Id | null
  /** It comes from inside any shield, or round it. */
  pastShields?: boolean
  source?: WoundDue['source']
}

const READY_TARGET = 8

const half = (amount: number) => Math.floor(amount / 2)

function adjusted(
  { sheet }: StarsCharacter,
  { amount, type, extreme }: Hit,
): { left: number; susceptibilities: Susceptibility[] } {
  const susceptibilities: Susceptibility[] = []
  let left = amount
  if (sheet.full.includes(type)) {
    susceptibilities.push(extreme ? 'fullExtreme' : 'full')
    left = extreme ? half(left) : 0
  } else if (sheet.partial.includes(type) && !extreme) {
    susceptibilities.push('partial')
    left = half(left)
  }
  if (sheet.weak.includes(type)) {
    susceptibilities.push('weak')
    left *= 2
  }
  return { left, susceptibilities }
}

/** Each time that DEF reaches 0 it costs 1 VIT and resets, and the rest carries on. It stops at 0 VIT. */
function throughDef(character: StarsCharacter, damage: number): { def: number; breaks: number } {
  const { def, vit } = character.state
  if (damage < def) return { def: def - damage, breaks: 0 }
  const full = maxDef(character)
  const breaks = 1 + Math.floor((damage - def) / full)
  return breaks >= vit ? { def: full, breaks: Math.max(1, vit) } : { def: full - ((damage - def) % full), breaks }
}

function woundOrDrop(
  world: StarsWorld,
  before: StarsCharacter,
  lethal: boolean,
  harm: Omit<WoundDue, 'severity'>,
): void {
  const who = before.id
  const last = world.character(who).state.vit === 0
  if (before.minion) return last ? world.report(wentOut, { who }) : undefined
  if (before.state.vit === 0) return gainCondition(world, who, 'dying')
  if (!last) return harm.vitLost >= 2 ? dealWound(world, who, { ...harm, severity: null }) : undefined

  dealWound(world, who, { ...harm, severity: lethal ? 'major' : 'minor' })
  if (isMechanical(before.sheet.body)) return world.report(wentOut, { who })
  if (!suffers(before, 'unconscious')) {
    world.report(conditionGained, { who, name: conditionName('unconscious'), kind: 'unconscious', rounds: null })
  }
  if (lethal) gainCondition(world, who, 'dying')
}

/** What follows once VIT has been lost. `before` is the character before the loss. */
function afterLoss(world: StarsWorld, before: StarsCharacter, lethal: boolean, harm: Omit<WoundDue, 'severity'>): void {
  woundOrDrop(world, before, lethal, harm)
  expireOn(world, before.id, 'trauma')
  checkGrip(world, before.id)
}

export function takeHit(world: StarsWorld, who: Id, hit: Hit): void {
  const before = world.character(who)
  if (isDown(before) || (!hit.pastShields && strikeShield(world, who, hit))) return
  const { left, susceptibilities } = adjusted(before, hit)
  const fatal = left > 0 && suffers(before, 'dying')
  const { def, breaks } = throughDef(before, fatal ? 0 : left)
  const { vit, dressing } = before.state
  const after = alter(world, who, {
    def,
    vit: Math.max(0, vit - breaks),
    dressing: dressing && left ? { ...dressing, jolted: true } : dressing,
  })
  world.report(harmed, {
    who,
    ...hit,
    susceptibilities,
    left,
    fatal,
    breaks,
    def: [before.state.def, after.state.def],
    vit: [vit, after.state.vit],
    maxDef: maxDef(before),
  })

  if (fatal) return die(world, who)
  if (breaks) {
    const due = { ...likelyFrom(hit.type, hit.blow), cause: hit.type, vitLost: breaks, source: hit.source }
    afterLoss(world, before, !hit.nonLethal, due)
  }
  if (left) keepReady(world, who)
}

/** A readied attack survives damage on a FORT check. */
function keepReady(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  const ready = readyOf(character)
  if (!ready || isDown(character)) return
  const check = checkOf(character, 'fort', READY_TARGET)
  const isKept =
    !whyHelpless(character) && rollCheck(world, who, 'test', check, { title: 'FORT check to stay ready' }).success
  if (!isKept) expire(world, who, ready)
}

/** Takes VIT past DEF, which then resets. `harm` suggests the wound, if one is due. */
export function loseVit(world: StarsWorld, who: Id, harm: Omit<WoundDue, 'severity'>, lethal = true): void {
  const before = world.character(who)
  if (isDown(before)) return
  if (suffers(before, 'dying')) return die(world, who)
  const { vit } = alter(world, who, { vit: Math.max(0, before.state.vit - harm.vitLost), def: maxDef(before) }).state
  const lost = before.state.vit - vit
  const cause = harm.source?.subject || (harm.cause ?? '')
  if (lost)
    world.report(drained, { who, cause, lost, vit, maxVit: maxVit(before), secret: harm.source?.effect?.secret })
  afterLoss(world, before, lethal, harm)
}

/** Bleeding and asphyxia take 1 VIT, and are lethal. `likely` is the wound to suggest if that is the last VIT. */
export const drain = (world: StarsWorld, who: Id, cause: 'bleeding' | 'asphyxia', likely: WoundType) =>
  loseVit(world, who, { types: [likely], conditions: [], cause, vitLost: 1 })
