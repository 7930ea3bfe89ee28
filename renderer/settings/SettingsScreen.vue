<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import { changeSettings } from '@shared/api/commands/campaign'
import { runAction } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { keyWords } from '../actions/keys'
import ShortcutKey from '../actions/ShortcutKey.vue'
import { useCampaign } from '../campaign/store'
import { send, trySend } from '../campaign/writes'
import ScreenFrame from '../frame/ScreenFrame.vue'
import DiceSettings from '../questions/DiceSettings.vue'
import CampaignFilePanel from '../safety/CampaignFilePanel.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { LOOKS } from './appearance'
import GameSettings from './GameSettings.vue'
import SettingRow from './SettingRow.vue'
import TypedSetting from './TypedSetting.vue'

const store = useCampaign()
const rename = (name: string, intent: string) => trySend(changeSettings, { name }, {}, intent)

const LOOK_NOTES = {
  Theme: 'System follows this computer’s own setting.',
  'Text size': `${keyWords('Mod++')} enlarges everything.`,
}
</script>

<template>
  <ScreenFrame title="Settings">
    <div class="settings-columns">
      <div>
        <section>
          <h2 class="serif">This campaign</h2>
          <SettingRow v-slot="{ labels }" title="Name" description="Changing it does not rename the file.">
            <TypedSetting v-bind="labels" setting="name" :value="store.campaign.name" :save="rename" />
          </SettingRow>
        </section>
        <section>
          <h2 class="serif">{{ store.rules.name }}</h2>
          <GameSettings />
          <p class="small quiet">{{ store.rules.credit }}</p>
        </section>
        <section>
          <h2 class="serif">Dice</h2>
          <DiceSettings />
        </section>
      </div>
      <div>
        <section>
          <h2 class="serif">Player display</h2>
          <SettingRow
            v-slot="{ labels }"
            title="Hold cards back"
            description="In a game with cards, the players see a flipped one only once you reveal it."
          >
            <input
              v-bind="labels"
              type="checkbox"
              :checked="store.campaign.holdCards"
              @change="send(changeSettings, { holdCards: !store.campaign.holdCards })"
            />
          </SettingRow>
        </section>
        <section>
          <h2 class="serif">On this computer</h2>
          <SettingRow
            v-for="{ title, choices, chosen } in LOOKS"
            :key="title"
            v-slot="{ labels }"
            :title
            :description="LOOK_NOTES[title]"
          >
            <ChoiceSwitch v-model="chosen.value" v-bind="labels" :choices="Object.entries(choices)" />
          </SettingRow>
          <SettingRow title="Keyboard" description="Everything can be done without the mouse.">
            <div class="line keyboard-buttons">
              <button class="btn" @click="runAction('help.shortcuts')">
                Shortcuts<ShortcutKey :keys="keysOf('help.shortcuts')" />
              </button>
              <button class="btn" @click="runAction('help.keys')"><Keyboard />Change the keys</button>
            </div>
          </SettingRow>
        </section>
        <section>
          <h2 class="serif">File and backups</h2>
          <CampaignFilePanel />
        </section>
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.settings-columns {
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(400px, 600px));
  align-content: start;
  gap: 0 56px;
  padding: var(--sp-6) var(--sp-8);
  overflow-y: auto;
  @media (min-width: 1000px) {
    grid-template-columns: repeat(2, minmax(0, 640px));
  }
  > div > section {
    margin-bottom: var(--sp-6);
    > h2.serif {
      margin-bottom: var(--sp-2);
      font-size: var(--fs-name);
    }
  }
}
.keyboard-buttons {
  flex: none;
}
</style>
