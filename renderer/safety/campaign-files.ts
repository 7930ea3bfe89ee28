import { useFileDialog } from '@vueuse/core'
import { saveCopy } from '@shared/api/calls/backups'
import { chooseCampaign, openCampaignCopy, TOO_LARGE_FOR_A_PAGE } from '@shared/api/calls/campaigns'
import { LIMITS } from '@shared/engine/records/limits'
import { ask } from '../campaign/client'
import { base64Of } from '../files/base64'
import { complain, notify } from '../ui/notices'

async function openCopyOf(file: File): Promise<void> {
  if (file.size > LIMITS.campaignBytes) return complain(TOO_LARGE_FOR_A_PAGE)
  const copy = await ask(openCampaignCopy, { name: file.name, base64: await base64Of(file) })
  if (copy) notify(`A browser cannot open a file where it lies, so this is a copy, kept as ${copy}.`)
}

export function openCampaign(): void {
  if (window.tourniquet) return void ask(chooseCampaign, {})
  const picker = useFileDialog({ accept: '.tourniquet', multiple: false })
  picker.onChange((files) => files?.[0] && openCopyOf(files[0]))
  picker.open()
}

/** A page never learns where a dropped file lies, and the desktop app should not play a copy of it unawares. */
export function openDropped(file: File): void {
  if (!/\.tourniquet$/i.test(file.name)) complain('To import characters, first open a campaign or create one.')
  else if (window.tourniquet) complain('Open that campaign with “Open a campaign file…”, or by a double click on it.')
  else void openCopyOf(file)
}

export async function saveACopy(): Promise<void> {
  if (await ask(saveCopy, {})) notify('Saved a complete copy of this campaign.')
}
