import { defineStore } from 'pinia'
import { computed, ref, shallowReactive } from 'vue'
import { applyUpdate, noRecords, sourceOf, type PageRecords } from '@shared/api/page-records'
import type { InputLog } from '@shared/engine/dice/real-table'
import { runPreview, type Preview } from '@shared/engine/preview'
import type { Campaign, Character, GameTypes, Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/engine/rule-set'
import type { World } from '@shared/engine/world'
import { viewOf } from '../game-loader'
import { pageEvents } from './client'

/** A cache of what the main process has sent. Nothing else ever changes it. */
export const useCampaign = defineStore('campaign', () => {
  const records = shallowReactive(noRecords(shallowReactive(new Map<Id, Character>())))
  const status = ref<'connecting' | 'closed' | 'open'>('connecting')
  const lost = ref(false)
  const problem = ref<string | null>(null)

  pageEvents.on((event) => {
    lost.value = event.type === 'lost'
    if (event.type === 'update') {
      applyUpdate(records, event.update)
      status.value = 'open'
    } else if (event.type === 'closed') {
      problem.value = event.problem
      status.value = 'closed'
    }
  })

  // These are for what is shown while a campaign is open.
  const campaign = computed((): Campaign => records.campaign ?? unopened())
  const rules = computed(() => viewOf(campaign.value.rules).rules)

  return { records, status, lost, problem, campaign, rules }
})

function unopened(): never {
  throw new Error('No campaign has been opened.')
}

const areFor = <G extends GameTypes>(
  records: PageRecords,
  rules: RuleSet<G>,
): records is PageRecords<G> & { campaign: Campaign<G> } => records.campaign?.rules === rules.id

/** The same records, in the types of the game whose component is asking. */
export function recordsOf<G extends GameTypes>(rules: RuleSet<G>): PageRecords<G> & { campaign: Campaign<G> } {
  const records: PageRecords = useCampaign().records
  return areFor(records, rules) ? records : unopened()
}

/** Runs rules on the page's records, and keeps nothing. Inside a `computed`, it follows whatever it read. */
export const previewRules = <G extends GameTypes>(
  rules: RuleSet<G>,
  act: (world: World<G>) => void,
  inputLog?: InputLog,
): Preview<G> => runPreview(rules, sourceOf(recordsOf(rules)), act, inputLog)

/** A world to ask questions of, such as who could treat whom. */
export const worldOf = <G extends GameTypes>(rules: RuleSet<G>): World<G> => previewRules(rules, () => {}).world
