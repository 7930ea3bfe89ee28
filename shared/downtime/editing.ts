import { z } from 'zod'
import { isInParty, ONLY, type Character, type Id } from '../engine/records'
import { idField, listOf, text, withCommas } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import {
  blockSchema,
  dayField,
  lastDayOf,
  MOST_BLOCKS,
  overlap,
  PLACE,
  REST,
  sameLane,
  type Block,
  type Plan,
} from '../engine/records/plan'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { kindOf, needOf } from './rules'

export const planEditSchema = z.object({
  /** What Undo will call it. */
  label: text('A label', LIMITS.note).trim().min(1, 'A label is needed.').default('Change the plan'),
  /** The blocks as they were when one was picked up. The edit is made to these, so what it passed over comes back. */
  from: listOf('blocks', blockSchema, MOST_BLOCKS).optional(),
  remove: listOf('blocks', idField, MOST_BLOCKS).default([]),
  /** Each replaces the block with its id, and takes its days from any other in its lane. */
  put: listOf('blocks', blockSchema, MOST_BLOCKS).default([]),
  set: z
    .object({
      title: text('A title').trim(),
      rest: text('A kind of rest'),
      equipped: z.boolean(),
      lastDay: dayField('The last day').nullable(),
      why: text('A reason', LIMITS.note),
    })
    .partial()
    .default({}),
})
export type PlanEdit = z.input<typeof planEditSchema>

export function checkRest(world: World, rest: string | null): void {
  const { rests } = world.rules.downtime
  if (!rests.some(({ id }) => id === rest)) refuse(`The kinds of rest are ${rests.map(({ id }) => id).join(', ')}.`)
}

const spans = (world: World, block: Block) => kindOf(world, block)?.spans ?? true

const isPatient = (world: World, character: Character) => isInParty(character) && !world.rules.isDead(character)

function stillApplies(world: World, block: Block): boolean {
  if (block.who === null) return true
  const patient = world.characters.find(block.who)
  if (!patient || !isPatient(world, patient)) return false
  return (block.target === null && !block.suggested && spans(world, block)) || needOf(world, block) !== undefined
}

/** The plan, less the blocks of anyone who has gone and of anything that has been mended. */
export function planOf(world: World): Plan {
  const saved = world.plans.find(ONLY)
  if (saved) return { ...saved, blocks: saved.blocks.filter((block) => stillApplies(world, block)) }
  const rest = world.rules.downtime.rests[0].id
  return { id: ONLY, title: '', rest, equipped: true, lastDay: null, blocks: [], places: [], outsiders: [], why: '' }
}

function checkBlock(world: World, plan: Plan, block: Block): void {
  if (lastDayOf(block) > LIMITS.days) refuse(`A plan can be at most ${LIMITS.days} days long.`)
  const patient = block.who === null ? null : world.character(block.who)
  if (patient && !isPatient(world, patient)) refuse(`${patient.name} is not a living party member or ally.`)
  if (block.kind === REST) return checkRest(world, block.rest)
  if (block.kind === PLACE) {
    return plan.places.some(({ id }) => id === block.place) ? undefined : refuse('That place is not in the plan.')
  }
  const kind = kindOf(world, block) ?? refuse(`${world.rules.name} has no block called “${block.kind}”.`)
  if (!patient) refuse(`${kind.label} is for one character at a time.`)
  if ((block.target !== null || !kind.spans) && !needOf(world, block))
    refuse(`${patient.name} has nothing that calls for that.`)
}

/** What is left of a block when another is put in its lane. */
function carved(world: World, block: Block, put: Block, newId: () => Id): Block[] {
  if (!sameLane(block, put)) return [block]
  if (!spans(world, put)) return []
  if (!overlap(block, put)) return [block]
  const before = { ...block, days: put.day - block.day }
  const after = { ...block, day: lastDayOf(put) + 1, days: lastDayOf(block) - lastDayOf(put) }
  if (before.days > 0 && after.days > 0) return [before, { ...after, id: newId() }]
  return [before, after].filter(({ days }) => days > 0)
}

export function edited(world: World, plan: Plan, edit: z.output<typeof planEditSchema>, newId: () => Id): Plan {
  if (edit.set.rest !== undefined) checkRest(world, edit.set.rest)
  const removed = new Set(edit.remove)
  const saved = new Set(edit.from && plan.blocks.map((block) => JSON.stringify(block)))
  for (const block of edit.from ?? []) if (!saved.has(JSON.stringify(block))) checkBlock(world, plan, block)
  let blocks = (edit.from ?? plan.blocks).filter(({ id }) => !removed.has(id))
  for (const given of edit.put) {
    const put = { ...given, id: given.id || newId(), days: spans(world, given) ? given.days : 1 }
    checkBlock(world, plan, put)
    // Blocks are played in order, so one that is changed keeps its place.
    const known = blocks.some(({ id }) => id === put.id)
    blocks = blocks.flatMap((block) => (block.id === put.id ? [put] : carved(world, block, put, newId)))
    if (!known) blocks.push(put)
  }
  if (blocks.length > MOST_BLOCKS) refuse(`There can be at most ${withCommas(MOST_BLOCKS)} blocks.`)
  return { ...plan, why: edit.put.length || edit.remove.length ? '' : plan.why, ...edit.set, blocks }
}

/** Where a block has got to since it was picked up from a plan. Back where it was, the plan is as it was. */
export function carriedFrom({ blocks, why }: Plan, block: Block): PlanEdit {
  const was = blocks.find(({ id }) => id === block.id) ?? block
  const sameTest = was.who === block.who && was.medic === block.medic && was.once === block.once
  const put = { ...was, ...block, suggested: was.suggested, passed: sameTest ? was.passed : null }
  if (JSON.stringify(put) === JSON.stringify(was)) return { from: blocks, set: { why } }
  return { from: blocks, put: [{ ...put, suggested: false }] }
}

/** The plan once some days have been played, with how each block's latest test went. */
export function movedOn(world: World, plan: Plan, played: number, tests: ReadonlyMap<Id, boolean>): Plan {
  const blocks = plan.blocks.flatMap((block): Block[] => {
    const day = Math.max(1, block.day - played)
    const days = spans(world, block) ? lastDayOf(block) - played - day + 1 : 1
    const by = block.by === null ? null : block.by - played
    if (days < 1 || !stillApplies(world, block)) return []
    if (by !== null && day + (needOf(world, block)?.recovery ?? 0) > by) return []
    const pinned = block.pinned && block.day > played && !tests.has(block.id)
    return [{ ...block, day, days, by, pinned, passed: tests.get(block.id) ?? block.passed }]
  })
  const lastDay = plan.lastDay !== null && plan.lastDay > played ? plan.lastDay - played : null
  return { ...plan, blocks, lastDay, why: '' }
}
