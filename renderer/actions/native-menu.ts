import { useDebounceFn } from '@vueuse/core'
import { effect, onScopeDispose } from 'vue'
import { showMenuActions } from '@shared/api/calls/desktop'
import { request } from '../campaign/client'
import { allActions } from './actions'

/** Keeps Electron's menu in step with the actions. The list is made only once things have been still for a moment. */
export function feedNativeMenu(): void {
  if (!window.tourniquet) return
  let open = true
  let sent = ''

  function publish() {
    const actions = open ? allActions() : []
    const listed = JSON.stringify(actions)
    if (listed !== sent) void request(showMenuActions, { actions })
    sent = listed
  }

  const follow = effect(publish, { scheduler: useDebounceFn((): void => follow(), 300) })
  onScopeDispose(() => {
    open = false
    publish()
  })
}
