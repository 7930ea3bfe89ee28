<script setup lang="ts">
import { computed } from 'vue'
import { helplessNear } from '@shared/downtime/whereabouts'
import { allActions } from '@shared/engine/actions/library'
import { isOfUse, onlyEnds } from '@shared/engine/actions/outlook'
import type { Action } from '@shared/engine/actions/schema'
import type { Character } from '@shared/engine/records'
import { useActions } from '../../../actions/actions'
import { keysOf } from '../../../actions/common-keys'
import { useCampaign, worldOf } from '../../../campaign/store'
import { sendRequest } from '../../../campaign/writes'
import AppMenu from '../../../ui/AppMenu.vue'
import { useDrag } from '../../drag/drag'
import DragHandle from '../../drag/DragHandle.vue'
import { vExplain } from '../../../ui/explain'
import ActionToken from './ActionToken.vue'
import { actionToken, itemToken, type Token } from './tokens'

/** Two lines of them. The rest are in a menu. */
const MOST_IN_VIEW = 6
const MOST_ITEMS_IN_VIEW = 24

/** The items that a character carries, and in a fight the actions that they could take. */
const { character } = defineProps<{ character: Character }>()
const { rules, records } = useCampaign()
const drag = useDrag()

const able = computed(() => !rules.actions.whyUnable(character))
const fighting = computed(() => records.encounter?.order.includes(character.id) ?? false)
/** The friend who has the turn may use the items of someone who cannot. */
const borrower = computed(() => {
  if (able.value || !character.state.items.length) return undefined
  const acting = records.characters.get(records.encounter?.turn ?? 0)
  if (!acting || rules.actions.whyUnable(acting)) return undefined
  return helplessNear(worldOf(rules), acting).some(({ id }) => id === character.id) ? acting : undefined
})
const items = computed(() => {
  const user = able.value ? character : borrower.value
  return user ? character.state.items.filter(({ uses }) => uses).map((item) => itemToken(user, item, character)) : []
})

/** One that is dragged, or that ends something that is there to end, belongs in view and not in a menu. */
const isPressing = (action: Action) => action.targets !== 'self' || onlyEnds(action)

/** Each action is tried out to see whether it is of use, so this stops at `most`. */
function actionTokens(most = Infinity): Token[] {
  const world = worldOf(rules)
  const all = able.value && fighting.value ? allActions(world) : []
  const tokens: Token[] = []
  for (const action of all.toSorted((a, b) => Number(isPressing(b)) - Number(isPressing(a)))) {
    if (tokens.length < most && isOfUse(world, character.id, action)) tokens.push(actionToken(world, character, action))
  }
  return tokens
}

const first = computed(() => actionTokens(MOST_IN_VIEW + 1))
const shown = computed(() => [...items.value.slice(0, MOST_ITEMS_IN_VIEW), ...first.value.slice(0, MOST_IN_VIEW)])
const hasMore = computed(() => shown.value.length < items.value.length + first.value.length)
const moreEntries = () =>
  [...items.value.slice(MOST_ITEMS_IN_VIEW), ...actionTokens().slice(MOST_IN_VIEW)].map((token) => ({
    label: token.look.name,
    explain: token.explain(),
    run: () => take(token),
  }))

const take = ({ payload, atOnce }: Token) =>
  atOnce ? sendRequest(payload.request([character.id], {})) : drag.hold(payload, 'armed')

function takeNextItem() {
  const held = items.value.findIndex(({ payload }) => payload.id === drag.held?.payload.id)
  const next = items.value[(held + 1) % items.value.length]
  if (next) void take(next)
}

useActions(() => [
  {
    id: 'item.next',
    label: 'Take up the next item',
    group: 'Fight',
    keys: keysOf('item.next'),
    disabled: !items.value.length,
    run: takeNextItem,
  },
  ...[...items.value, ...actionTokens()].map((token, i) => ({
    id: `action.${i}`,
    label: token.look.name,
    group: 'Actions',
    run: () => take(token),
  })),
])
</script>

<template>
  <section v-if="shown.length" class="panel" aria-label="Actions and items">
    <h3 class="label">
      <span v-if="borrower" class="clipped">Items, for {{ borrower.name }} to use</span>
      <template v-else>{{ !fighting ? 'Items' : items.length ? 'Items and actions' : 'Actions' }}</template>
      <AppMenu v-if="hasMore" label="More actions" :items="moreEntries"
        ><button class="link push" aria-label="More actions">More</button></AppMenu
      >
    </h3>
    <div class="tokens">
      <template v-for="token in shown" :key="token.key">
        <button v-if="token.atOnce" v-explain="token.explain" :aria-label="token.look.name" @click="take(token)">
          <ActionToken v-bind="token.look" />
        </button>
        <DragHandle
          v-else
          v-slot="{ held }"
          v-explain="() => `${token.explain()}\nDrag it onto a row`"
          :payload="token.payload"
          :aria-label="token.look.name"
        >
          <ActionToken v-bind="token.look" :lit="held" />
        </DragHandle>
      </template>
    </div>
  </section>
</template>

<style scoped>
.tokens {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  > button {
    max-width: 100%;
    border-radius: var(--r-control);
  }
}
</style>
