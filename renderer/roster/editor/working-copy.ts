import { computed, ref } from 'vue'
import type { Reply } from '@shared/api/call'
import { readCharacters } from '@shared/api/calls/characters'
import { addCharacter, editCharacter } from '@shared/api/commands/characters'
import type { Draft } from '@shared/engine/characters'
import { profileSchema, type Character, type Id } from '@shared/engine/records'
import type { RuleSet } from '@shared/engine/rule-set'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import { trySend } from '../../campaign/writes'
import { useAutosave } from '../autosave'
import { keepUnfinishedFields } from '../fields/reading'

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

/** A character as the editor shows it: what is on disk, with what has just been typed laid over it. */
export function useWorkingCopy(opened: Id | null, start: Draft) {
  const { rules } = useCampaign()
  const id = ref(opened ?? NEW)
  const subject = () => (id.value === NEW ? `new ${JSON.stringify(start)}` : `character ${id.value}`)
  const unfinished = keepUnfinishedFields(subject)
  const { answer, settled } = useLiveAnswer(readCharacters, () => ({ ids: id.value === NEW ? [] : [id.value] }))
  const unborn = ref(opened === null)

  async function create(change: Draft, intent: string) {
    const reply = await trySend(addCharacter, { name: UNNAMED, ...merged(start, change) }, {}, intent)
    if (!reply.ok) return reply
    const [fields, edits] = [unfinished.value, autosave.edits.value]
    unfinished.value = {}
    autosave.edits.value = []
    id.value = reply.value.created[0] ?? NEW
    unfinished.value = fields
    autosave.edits.value = edits
    return reply
  }

  const autosave = useAutosave(subject, merged, async (change, what, intent): Promise<Reply> => {
    const who = id.value
    const reply = await (who === NEW
      ? create(change, intent)
      : trySend(editCharacter, { who, change, what }, {}, intent))
    await settled()
    unborn.value = id.value === NEW
    return reply
  })

  /** An unfinished line needs a character to stay with, or it would turn up in the next new one. */
  function save(): Promise<boolean> {
    const isOnlyUnfinished = id.value === NEW && Object.keys(unfinished.value).length && !autosave.edits.value.length
    if (isOnlyUnfinished) autosave.note({}, 'name')
    return autosave.save()
  }

  const fresh = blank(rules, start)
  const stored = computed(() => (unborn.value ? fresh : answer.value?.[0]))
  const character = computed(() => stored.value && autosave.unsaved.value.reduce(changed, stored.value))
  /** The character has been deleted, or its making undone. */
  const gone = computed(() => answer.value !== undefined && !stored.value)

  return { character, gone, unfinished, ...autosave, save }
}
