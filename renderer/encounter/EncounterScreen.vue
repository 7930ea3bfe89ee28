<script setup lang="ts">
import { FileInput, Plus, Swords, UserPlus } from '@lucide/vue'
import { computed, onUnmounted } from 'vue'
import { editEncounter, resumeEncounter } from '@shared/api/commands/encounter'
import { actionsOf, enabled, runAction } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import ShortcutKey from '../actions/ShortcutKey.vue'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import ForecastButton from '../fight-forecast/ForecastButton.vue'
import ScreenFrame from '../frame/ScreenFrame.vue'
import { useGameView } from '../games'
import JournalFeed from '../journal/JournalFeed.vue'
import FightBrief from '../roster/FightBrief.vue'
import PreparedFights from '../roster/PreparedFights.vue'
import DangerNotice from '../triage/DangerNotice.vue'
import AppMenu from '../ui/AppMenu.vue'
import EditableValue from '../ui/EditableValue.vue'
import { useDrag } from './drag/drag'
import { useCombatantActions } from './combatant-actions'
import DragGhost from './drag/DragGhost.vue'
import { useFightActions } from './fight-actions'
import InspectorPane from './inspector/InspectorPane.vue'
import LatestResult from './LatestResult.vue'
import { useTracker } from './tracker/tracker'
import TurnTracker from './tracker/TurnTracker.vue'

const store = useCampaign()
const view = useGameView()
const tracker = useTracker()
useFightActions()
useCombatantActions()
onUnmounted(useDrag().release)

// The encounter is a new record each turn; these keep the screen from redrawing with it.
const name = computed(() => store.records.encounter?.name)
const round = computed(() => store.records.encounter?.round)
const notes = computed(() => store.records.encounter?.notes || undefined)
</script>

<template>
  <ScreenFrame :title="store.campaign.name" aside-label="Inspector">
    <template v-if="name" #title>
      <EditableValue
        class="clipped fight-name"
        :value="name"
        label="The fight’s name"
        :data-explain="notes"
        @text="send(editEncounter, { name: $event })"
      />
    </template>
    <template v-if="name" #status>
      <AppMenu label="Fight menu" :items="() => enabled(actionsOf('Fight'))" />
      <b class="fight-round">Round {{ round }}</b>
    </template>
    <template #actions>
      <template v-if="name">
        <ForecastButton />
        <button
          class="btn icon"
          aria-label="Add combatants"
          :data-explain="withKey('Add combatants', keysOf('fight.add'))"
          @click="runAction('fight.add')"
        >
          <UserPlus />
        </button>
        <button class="btn primary" @click="runAction('turn.next')">
          Next turn<ShortcutKey :keys="keysOf('turn.next')" />
        </button>
      </template>
      <template v-else>
        <button class="btn" @click="runAction('triage.open')">Triage</button>
        <button class="btn primary" @click="runAction('fight.start')"><Swords />Start a fight</button>
      </template>
    </template>

    <component :is="view.Pinned" v-if="view.Pinned" />
    <TurnTracker>
      <div v-if="!tracker.rows.length" class="empty-state">
        <h2 class="serif">{{ name ? 'Nobody is in this fight' : 'No party yet' }}</h2>
        <p>
          {{
            name
              ? 'Add someone, or end the fight from its menu.'
              : 'Type in your players’ characters, or bring them from a file.'
          }}
        </p>
        <button v-if="name" class="btn primary" @click="runAction('fight.add')"><UserPlus />Add combatants</button>
        <div v-else class="line">
          <button class="btn primary" @click="runAction('character.new')"><Plus />Add a character</button>
          <button class="btn" @click="runAction('files.import')"><FileInput />Import</button>
        </div>
      </div>
      <FightBrief v-if="name" />
      <div v-else class="stack between-fights">
        <DangerNotice />
        <div v-for="paused in store.campaign.paused" :key="paused.id" class="line">
          <span class="serif clipped" dir="auto">{{ paused.name }}</span>
          <span class="quiet">is paused in round {{ paused.round }}</span>
          <button class="btn compact" @click="send(resumeEncounter, { id: paused.id })">Resume</button>
        </div>
        <PreparedFights />
      </div>
    </TurnTracker>
    <LatestResult />
    <component :is="view.Tray" />
    <DragGhost />

    <template #aside>
      <InspectorPane />
      <component :is="view.TablePanel" />
      <JournalFeed />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.empty-state {
  min-height: 75%;
}
.fight-name {
  display: block;
  max-width: 100%;
  outline-offset: -2px;
}
.fight-round {
  font-size: var(--fs-md);
}
.between-fights {
  padding: var(--sp-4) var(--sp-3);
  > .line > .serif {
    font-size: var(--fs-lg);
  }
}
</style>
