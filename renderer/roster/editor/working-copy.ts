import { useLocalStorage } from '@vueuse/core'
import { computed, provide, ref } from 'vue'
import { readCharacters } from '@shared/api/calls/characters'
import { addCharacter, editCharacter } from '@shared/api/commands/characters'
import type { Draft } from '@shared/engine/characters'
import { profileSchema, type Character, type Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/rules/rule-set'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import { trySend } from '../../campaign/writes'
import { useAutosave } from '../autosave'
import { UNREAD, type Unread } from '../fields/reading'

/** Stats typed before a name are kept under this one. */
const UNNAMED = 'Unnamed'
const NEW = 0

const merged = (earlier: Draft, later: Draft): Draft => ({
  ...earlier,
  ...later,
  ...(later.sheet && { sheet: { ...earlier.sheet, ...later.sheet } }),
  ...(later.state && { state: { ...earlier.state, ...later.state } }),
})

const changed = (character: Character, draft: Draft): Character => ({
  ...character,
  ...draft,
  sheet: { ...character.sheet, ...draft.sheet },
  state: { ...character.state, ...draft.state },
})

function blank(rules: RuleSet, start: Draft): Character {
  const sheet = rules.sheet.parse({})
  const state = rules.state.parse(rules.freshState(sheet))
  return { ...profileSchema.parse({ ...start, name: UNNAMED }), name: '', id: NEW, sheet, state }
}

/** Lines that cannot be read are no part of the campaign, so this computer keeps them until they are put right. */
function keepUnread(campaign: string, id: () => Id) {
  const all = useLocalStorage<Record<Id, Unread | undefined>>(`unread ${campaign}`, {}, { flush: 'sync' })
  const unread = computed({
    get: () => all.value[id()] ?? {},
    set: (fields) => (all.value = { ...all.value, [id()]: Object.values(fields).some(Boolean) ? fields : undefined }),
  })
  provide(UNREAD, unread)
  return unread
}

/** A character as the editor shows her: what is on disk, with what has just been typed laid over it. */
export function useWorkingCopy(opened: Id | null, start: Draft) {
  const { rules, campaign } = useCampaign()
  const id = ref(opened ?? NEW)
  const unread = keepUnread(campaign.uuid, () => id.value)
  const { answer, settled } = useLiveAnswer(readCharacters, () => ({ ids: id.value === NEW ? [] : [id.value] }))
  const unborn = ref(opened === null)

  async function create(change: Draft) {
    const reply = await trySend(addCharacter, { name: UNNAMED, ...merged(start, change) })
    if (!reply.ok) return reply
    const fields = unread.value
    unread.value = {}
    id.value = reply.value.created[0] ?? NEW
    unread.value = fields
    return reply
  }

  const autosave = useAutosave(merged, async (change, what) => {
    const reply = await (id.value === NEW ? create(change) : trySend(editCharacter, { who: id.value, change, what }))
    await settled()
    unborn.value = id.value === NEW
    return reply
  })

  const fresh = blank(rules, start)
  const stored = computed(() => (unborn.value ? fresh : answer.value?.[0]))
  const character = computed(() => stored.value && autosave.unsaved.value.reduce(changed, stored.value))
  /** She has been deleted, or her making undone. */
  const gone = computed(() => answer.value !== undefined && !stored.value)

  return { character, gone, unread, ...autosave }
}
