import { computed } from 'vue'
import { PEOPLE_ROLL } from '@shared/engine/dice/question'
import type { InputLog } from '@shared/engine/dice/real-table'
import { overrideKey } from '@shared/engine/dice/table'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import { percent } from '@shared/engine/text/phrase'
import { chanceToBeat, reactionKey, type Reaction } from '@shared/rules/saga-machine/combat/defense'
import { REACTION_NAMES, reactionWords } from '@shared/rules/saga-machine/combat/round-outcomes'
import { aptitudeWords } from '@shared/rules/saga-machine/dice/notation'
import { chanceToPass } from '@shared/rules/saga-machine/dice/odds'
import { taskOf, tested, type Tested } from '@shared/rules/saga-machine/dice/test-outcomes'
import { isSuccess, rollKey, type TestOverride } from '@shared/rules/saga-machine/dice/tests'
import type { MenuEntry } from '../../actions/actions'
import { amend } from '../../campaign/writes'
import { useSaga } from '../records'
import { latestCommandId } from '@shared/api/page-records'
import { sagaKeys } from '../keys'

export type TestLine = JournalLine & { data: Tested }

export interface Amendment extends MenuEntry {
  id: Reaction | 'edge' | 'boon' | 'bane'
  /** What its button says, and the figure beside that. */
  word: string
  figure?: string
}

type Change = (overrides: InputLog, label: string) => unknown

const isTestLine = (line: JournalLine): line is TestLine => isOutcome(tested, line)

const nameOf = (test: Tested, role: 'who' | 'other') =>
  useSaga().characters.get(test[role] ?? 0)?.name ?? test.names[role] ?? test.names.who

/** "Kestrel’s attack on Odo", "Odo’s Dying test". */
export function titleOf(test: Tested): string {
  const task = test.purpose === 'attack' ? `attack on ${nameOf(test, 'other')}` : taskOf(test)
  return `${nameOf(test, 'who')}’s ${task ?? `${aptitudeWords(test.spec)} test`}`
}

function reactionsTo({ data: test }: TestLine, change: Change): Amendment[] {
  const { met, total, key } = test
  if (!met || total === null || !(met.taken || isSuccess(test))) return []
  return met.options.map((option) => {
    const { reaction, fixed } = option
    const taken = met.taken === reaction
    const word = REACTION_NAMES[reaction]
    const escapes = chanceToBeat(total, option)
    // "0%" would talk a player out of a reaction that can still take the worst off the hit.
    const softens = !escapes && chanceToBeat(met.bare, option) > 0
    const figure = met.taken ? undefined : softens ? 'to soften' : percent(escapes)
    const label = `${nameOf(test, 'other')}’s ${word}`
    const outright = fixed === undefined ? ` The chance to beat ${total} outright is ${percent(escapes)}.` : ''
    const terms = `${reactionWords(option, met.bare)} A higher TN takes from the margin.${outright}`
    return {
      id: reaction,
      word,
      figure: met.barred ? undefined : figure,
      label,
      keys: sagaKeys(`amend.${reaction}`),
      explain: met.barred ?? (taken ? `Take back ${label}.` : terms),
      disabled: met.barred !== null,
      checked: taken,
      run: () =>
        change({ [reactionKey(met.key ?? key)]: taken ? null : reaction }, taken ? `Take back ${label}` : label),
    }
  })
}

/** The ways to change a journal line's test after the fact. With `review`, each shows first what it would change. */
export function amendmentsOf(line: JournalLine, review = false): Amendment[] {
  if (!isTestLine(line) || line.data.total === null) return []
  const { key, override = {}, faces, edgeLeft, pool, spec } = line.data
  const { edge = 0, boons = 0 } = override

  const change: Change = (overrides, label) => amend({ commandId: line.commandId, overrides, label, review })

  function rule(said: TestOverride, label: string) {
    const overrides: InputLog = { [overrideKey(key)]: { ...override, ...said } }
    // The app never saw the dice behind a called total, so it asks for the new one.
    if (!faces.length) overrides[rollKey(key, said.edge ?? edge)] = PEOPLE_ROLL
    return change(overrides, label)
  }

  const title = titleOf(line.data)
  const again = spec.setsTn ? '' : `: ${percent(chanceToPass({ ...pool, net: pool.net + 1 }, spec.tn))} to pass`
  const shift = (id: 'boon' | 'bane', word: string, by: number): Amendment => ({
    id,
    word,
    label: `A ${id} on ${title}`,
    keys: sagaKeys(`amend.${id}`),
    explain: `One more ${id}. The dice that still apply are kept.`,
    run: () => rule({ boons: boons + by }, `A ${id} on ${title}`),
  })
  return [
    ...reactionsTo(line, change),
    {
      id: 'edge',
      word: 'Edge',
      figure: String(edgeLeft),
      label: `Spend Edge on ${title}`,
      keys: sagaKeys('amend.edge'),
      explain: edgeLeft
        ? `${nameOf(line.data, 'who')} spends 1 of ${edgeLeft} Edge to roll again with a Stress ⊕${again}.`
        : `${nameOf(line.data, 'who')} had no Edge left to spend on this.`,
      disabled: !edgeLeft,
      run: () => rule({ edge: edge + 1 }, `Edge on ${title}`),
    },
    shift('boon', '⊕', 1),
    shift('bane', '⊖', -1),
  ]
}

/** The tests of the last command that had any. They go at the next hit or card, or else when the round ends. */
export function useLatestTests() {
  const records = useSaga()
  return computed(() => {
    const { feed, encounter } = records
    const last = feed.findLast(isTestLine)
    const commandId = last?.commandId ?? 0
    const isNews = commandId === latestCommandId({ feed })
    const isOvertaken = feed.some((one) => one.commandId > commandId && (one.kind === 'harm' || one.kind === 'card'))
    const stays = isNews || (!isOvertaken && last?.encounter === encounter?.id && last?.round === encounter?.round)
    return { isNews, lines: stays ? feed.filter(isTestLine).filter((one) => one.commandId === commandId) : [] }
  })
}
