import { computed, ref, watch } from 'vue'
import type { Id } from '@shared/engine/records'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { readNotation, skillsAtHand, writeNotation, type Notation } from '@shared/rules/saga-machine/notation'
import { Misreading } from '@shared/rules/saga-machine/notation-names'
import { specFor } from '@shared/rules/saga-machine/posed-tests'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { isDown } from '@shared/rules/saga-machine/scores'
import { rulingOf, withRuling, type Situation } from '@shared/rules/saga-machine/situations'
import { testOdds } from '@shared/rules/saga-machine/test-odds'
import { worldOf } from '../../campaign/store'
import { useSaga } from '../records'

/** The test that the GM is setting up: who takes it, what it is, and each one's odds. */
export function useTestDraft(first: string, subjects: Id[]) {
  const { characters } = useSaga()
  const typed = ref(first)
  const name = ref('')
  const modifier = ref(0)
  const chosen = ref(subjects)
  const opponentId = ref<Id | null>(null)
  const ticked = ref<Record<Id, Situation['id'][]>>({})

  const able = computed(() => [...characters.values()].filter((character) => !isDown(character)))
  const skills = computed(() =>
    skillsAtHand(
      worldOf(sagaMachine),
      chosen.value.filter((id) => characters.has(id)),
    ),
  )

  const reading = computed(() => {
    try {
      return readNotation(typed.value, skills.value)
    } catch (misreading) {
      if (misreading instanceof Misreading) return misreading
      throw misreading
    }
  })
  const misreading = computed(() => (reading.value instanceof Misreading ? reading.value : null))

  /** While she is typing, the last test that could be read stays on screen. */
  const test = ref(readNotation('Per-10'))
  watch(reading, (read) => read instanceof Misreading || (test.value = read), { immediate: true, flush: 'sync' })

  const opponent = computed(() =>
    test.value.versus ? able.value.find(({ id }) => id === opponentId.value) : undefined,
  )
  const ownRuling = (character: SagaCharacter) => rulingOf(character, ticked.value[character.id] ?? [])

  const testers = computed(() => {
    const world = worldOf(sagaMachine)
    const other = opponent.value
    return chosen.value
      .flatMap((id) => characters.get(id) ?? [])
      .filter((character) => character !== other && !isDown(character))
      .map((character) => {
        const ruling = { ...ownRuling(character), modifier: modifier.value }
        const unopposed = test.value.versus !== null && !other
        return {
          character,
          spec: withRuling(specFor(character, test.value, test.value.tn), ruling),
          odds: unopposed
            ? undefined
            : testOdds(world, character.id, test.value, other?.id, ruling, other && ownRuling(other)),
        }
      })
  })

  const opposing = computed(() => {
    const { versus } = test.value
    if (!opponent.value || !versus || typeof versus === 'string') return null
    return withRuling(specFor(opponent.value, versus, 0), ownRuling(opponent.value))
  })

  const input = computed(() => {
    const rollers = [...testers.value.map(({ character }) => character), ...(opponent.value ? [opponent.value] : [])]
    return {
      who: testers.value.map(({ character }) => character.id),
      test: typed.value,
      name: name.value,
      opponent: opponent.value?.id ?? null,
      ruling: { modifier: modifier.value },
      own: Object.fromEntries(rollers.map((character) => [character.id, ownRuling(character)])),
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
    able,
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
