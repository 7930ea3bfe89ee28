import { createSharedComposable, useSessionStorage } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { carriedFrom, edited, planEditSchema, type PlanEdit } from '@shared/downtime/editing'
import type { Fix } from '@shared/downtime/fixes'
import { editPlan } from '@shared/downtime/plan-commands'
import { problemsOf, type Problem } from '@shared/downtime/problems'
import { kindOf } from '@shared/downtime/rules'
import { Simulation } from '@shared/downtime/simulation'
import type { Snapshot } from '@shared/downtime/snapshot'
import { isInParty, type Character, type Id } from '@shared/engine/records'
import type { Block, Plan } from '@shared/engine/records/plan'
import { orComplain } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send, trySend } from '../campaign/writes'
import { useForecast, useOffers } from './forecast/ask-worker'
import { allTools } from './tools'
import { useDowntimeView } from './use-view'

/** The ids of blocks that a drag has made and not yet dropped: above any that is saved. */
const FIRST_UNSAVED_ID = 2 ** 52

/** What every part of the Downtime screen shares. It lasts only while that screen is shown. */
export const usePlanning = createSharedComposable(() => {
  const store = useCampaign()
  const { records } = store

  const saved = computed((): Snapshot => {
    const isMedic = ({ id }: Character) => records.plan?.outsiders.some((outsider) => outsider.id === id)
    const characters = [...records.characters.values()].filter((one) => isInParty(one) || isMedic(one))
    return { campaign: store.campaign, characters, plan: records.plan }
  })
  const savedSimulation = computed(() => new Simulation(store.rules, saved.value))

  /** What a drag would do if it were dropped now. Everything on the screen follows it. */
  const draft = shallowRef<PlanEdit | null>(null)
  const snapshot = computed((): Snapshot => {
    if (!draft.value) return saved.value
    const { world, plan } = savedSimulation.value
    let unsaved = FIRST_UNSAVED_ID
    return { ...saved.value, plan: edited(world, plan, planEditSchema.parse(draft.value), () => unsaved++) }
  })
  const simulation = computed(() => (draft.value ? new Simulation(store.rules, snapshot.value) : savedSimulation.value))
  const world = computed(() => simulation.value.world)
  const plan = computed(() => simulation.value.plan)
  const savedSchedule = computed(() => savedSimulation.value.schedule())
  const schedule = computed(() => (draft.value ? simulation.value.schedule() : savedSchedule.value))
  const view = useDowntimeView()
  const tools = computed(() => (view.value ? allTools(view.value, savedSimulation.value) : []))
  const { forecast, current } = useForecast(snapshot)

  // Problems wait for their forecast and for the drop, so that rows neither flicker nor move under the pointer.
  const problems = shallowRef<Problem[]>([])
  const { offers, tryFixes } = useOffers(saved)
  watch([savedSimulation, forecast, current, draft], () => {
    if (!current.value || draft.value) return
    problems.value = problemsOf(savedSimulation.value, forecast.value)
    tryFixes(problems.value)
  })

  const selectedId = ref<Id | null>(null)
  const selected = computed(() => plan.value.blocks.find(({ id }) => id === selectedId.value) ?? null)
  // The count outlasts the screen, so that the days left after an interruption are still on offer.
  const advanceBy = useSessionStorage(`advanceBy ${store.campaign.uuid}`, 7)
  advanceBy.value = Math.min(advanceBy.value, records.plan?.lastDay ?? Infinity)

  /** "Ada’s surgery" */
  function nameOf(block: Block): string {
    const owner = block.who === null ? 'everyone' : world.value.character(block.who).name
    return `${owner}’s ${(kindOf(world.value, block)?.label ?? block.kind).toLowerCase()}`
  }

  /** Saves a block and selects it. */
  async function put(verb: string, block: Block) {
    const before = new Set(records.plan?.blocks.map(({ id }) => id))
    await send(editPlan, { label: `${verb} ${nameOf(block)}`, put: [{ ...block, suggested: false }] })
    selectedId.value = block.id || (records.plan?.blocks.findLast(({ id }) => !before.has(id))?.id ?? null)
  }

  /**
   * The plan as it was before a run of changes to one block, so that a block which passes over others leaves them whole.
   * The run ends when the block is deselected, or anything else is written.
   */
  let run: { id: Id; from: Plan; revision: number } | null = null
  watch(selectedId, () => (run = null), { flush: 'sync' })

  /** Changes a block as it is when the command goes out, so that two quick key presses both count. */
  async function change(verb: string, block: Block, by: (latest: Block) => Partial<Block>) {
    let from = savedSimulation.value.plan
    const reply = await trySend(editPlan, () => {
      const latest = records.plan?.blocks.find(({ id }) => id === block.id) ?? block
      from = run?.id === block.id && run.revision === records.revision ? run.from : savedSimulation.value.plan
      return { label: `${verb} ${nameOf(block)}`, ...carriedFrom(from, { ...latest, ...by(latest) }) }
    })
    // The page has applied a write's update by the time that its reply comes.
    run = orComplain(reply) && selectedId.value === block.id ? { id: block.id, from, revision: records.revision } : null
  }

  const remove = (block: Block) => send(editPlan, { label: `Remove ${nameOf(block)}`, remove: [block.id] })

  /** Whose dialog is open. An id of 0 is for a new one, which may be part of a fix. */
  const editing = shallowRef<{ what: 'place' | 'facility' | 'medic'; id: Id; fix?: Fix } | null>(null)

  return {
    saved,
    savedSchedule,
    view,
    tools,
    draft,
    simulation,
    world,
    plan,
    schedule,
    forecast,
    problems,
    offers,
    selectedId,
    selected,
    advanceBy,
    editing,
    put,
    change,
    remove,
  }
})
