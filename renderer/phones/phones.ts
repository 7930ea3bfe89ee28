import { shallowRef } from 'vue'
import { readPhones, type PhonesStatus } from '@shared/api/calls/phones'
import { pageEvents, request } from '../campaign/client'

/** As the main process last told it. */
export const phonesStatus = shallowRef<PhonesStatus>({ listening: null, phones: [] })

export async function askHowPhonesStand(): Promise<void> {
  const reply = await request(readPhones, {})
  if (reply.ok) phonesStatus.value = reply.value
}

// A whole update follows a restart, which has turned Phones off.
pageEvents.on((event) => {
  if (event.type === 'phones') phonesStatus.value = event.status
  else if (event.type === 'update' && event.update.whole) void askHowPhonesStand()
})
