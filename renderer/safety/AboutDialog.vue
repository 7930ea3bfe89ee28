<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { readDataFolder } from '@shared/api/calls/errors'
import { GAMES } from '@shared/rules/games'
import { license, version } from '../../package.json'
import { ask } from '../campaign/client'
import AppDialog from '../ui/AppDialog.vue'
import AppLogo from '../ui/AppLogo.vue'

const folder = computedAsync(() => ask(readDataFolder, {}))
</script>

<template>
  <AppDialog title="About Tourniquet">
    <div class="stack about">
      <div class="line">
        <AppLogo />
        <div>
          <p>An encounter tracker for games in which wounds matter.</p>
          <p class="quiet">Version {{ version }} · {{ license }} licence</p>
        </div>
      </div>
      <section v-for="game in GAMES" :key="game.id">
        <h3 class="label">{{ game.name }}</h3>
        <p class="soft">{{ game.credit }}</p>
      </section>
      <section>
        <h3 class="label">Your data</h3>
        <p class="soft">
          Nothing is sent anywhere, except to the table’s own phones while Phones is on.
          <template v-if="folder">Backups and the log of errors are in {{ folder }}</template>
        </p>
      </section>
      <p class="small quiet">Set in Fraunces and Instrument Sans, with icons by Lucide.</p>
    </div>
  </AppDialog>
</template>

<style scoped>
.about {
  gap: var(--sp-4);
  overflow-wrap: anywhere;
  > .line {
    gap: var(--sp-4);
    font-size: var(--fs-md);
  }
  > .line > svg {
    width: 44px;
  }
}
</style>
