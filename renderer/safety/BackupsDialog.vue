<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue'
import CampaignFilePanel from './CampaignFilePanel.vue'
</script>

<template>
  <AppDialog title="File and backups" :width="760"><CampaignFilePanel /></AppDialog>
</template>
