import { computed, ref, watch } from 'vue'
import { readCharacters } from '@shared/api/calls/characters'
import { sourceOf } from '@shared/api/page-records'
import { runPreview } from '@shared/engine/preview'
import { sameSide, type Character, type Id } from '@shared/engine/records'
import { specFor } from '@shared/rules/saga-machine/dice/called-tests'
import { readNotation, skillsAtHand, writeNotation, type Notation } from '@shared/rules/saga-machine/dice/notation'
import { Misreading } from '@shared/rules/saga-machine/dice/notation-names'
import { overrideOf, withOverride, type Situation } from '@shared/rules/saga-machine/dice/situations'
import { testOdds } from '@shared/rules/saga-machine/dice/test-odds'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useSaga } from '../records'

const asSaga = (character: Character): SagaCharacter => ({
  ...character,
  sheet: sagaMachine.sheet.parse(character.sheet),
  state: sagaMachine.state.parse(character.state),
})

/** The test that the GM is setting up: who takes it, what it is, and each one's odds. */
export function useTestDraft(first: string, subjects: Id[]) {
  const records = useSaga()
  const typed = ref(first)
  const name = ref('')
  const modifier = ref(0)
  const chosen = ref(subjects)
  const opponentId = ref<Id | null>(null)
  const ticked = ref<Record<Id, Situation['id'][]>>({})

  // The page keeps only the party and the combatants. Anyone else is read from the roster.
  const { answer: fetched } = useLiveAnswer(readCharacters, () => ({
    ids: [...chosen.value, ...(opponentId.value ? [opponentId.value] : [])].filter((id) => !records.characters.has(id)),
  }))
  const others = computed(() => fetched.value?.map(asSaga))
  const find = (id: Id) => records.characters.get(id) ?? others.value?.find((other) => other.id === id)
  const world = () => runPreview(sagaMachine, { ...sourceOf(records), characters: find }, () => {}).world

  const people = computed(() => chosen.value.flatMap((id) => find(id) ?? []))
  const skills = computed(() =>
    skillsAtHand(
      world(),
      people.value.map(({ id }) => id),
    ),
  )

  const parsed = computed(() => {
    try {
      return readNotation(typed.value, skills.value)
    } catch (misreading) {
      if (misreading instanceof Misreading) return misreading
      throw misreading
    }
  })
  const misreading = computed(() => (parsed.value instanceof Misreading ? parsed.value : null))

  /** While the GM is typing, the last test that could be read stays on screen. */
  const test = ref(readNotation('Per-10'))
  watch(parsed, (read) => read instanceof Misreading || (test.value = read), { immediate: true, flush: 'sync' })

  /** Until the GM chooses one, it is whoever in the selection stands alone against the rest. */
  const opponent = computed(() => {
    if (!test.value.versus) return undefined
    const facing = (one: SagaCharacter) => people.value.every((other) => other === one || !sameSide(other, one))
    const alone = people.value.length > 1 ? people.value.findLast(facing) : undefined
    const found = opponentId.value === null ? alone : find(opponentId.value)
    return found && !isDown(found) ? found : undefined
  })
  const ownOverride = (character: SagaCharacter) => overrideOf(character, ticked.value[character.id] ?? [])

  const testers = computed(() => {
    const now = world()
    const other = opponent.value
    return people.value
      .filter((character) => character !== other && !isDown(character))
      .map((character) => {
        const override = { ...ownOverride(character), modifier: modifier.value }
        const unknown = misreading.value !== null || (test.value.versus !== null && !other)
        return {
          character,
          spec: withOverride(specFor(character, test.value, test.value.tn), override),
          odds: unknown
            ? undefined
            : testOdds(now, character.id, test.value, other?.id, override, other && ownOverride(other)),
        }
      })
  })

  const opposing = computed(() => {
    const { versus } = test.value
    if (!opponent.value || !versus || typeof versus === 'string') return null
    return withOverride(specFor(opponent.value, versus, 0), ownOverride(opponent.value))
  })

  const input = computed(() => {
    const rollers = [...testers.value.map(({ character }) => character), ...(opponent.value ? [opponent.value] : [])]
    return {
      who: testers.value.map(({ character }) => character.id),
      test: typed.value,
      name: name.value,
      opponent: opponent.value?.id ?? null,
      override: { modifier: modifier.value },
      own: Object.fromEntries(rollers.map((character) => [character.id, ownOverride(character)])),
    }
  })

  const change = (to: Partial<Notation>) => (typed.value = writeNotation({ ...test.value, ...to }))

  return {
    typed,
    name,
    modifier,
    chosen,
    opponentId,
    ticked,
    skills,
    misreading,
    test,
    opponent,
    opposing,
    testers,
    input,
    change,
  }
}
