import { createEventHook } from '@vueuse/core'
import { endEncounter, pauseEncounter, resumeEncounter } from '@shared/api/commands/encounter'
import { endSection, nextTurn } from '@shared/api/commands/turns'
import { useActions, type Action } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useDrag } from './drag/drag'
import { useTracker } from './tracker/tracker'

const fightEnded = createEventHook<number | null>()
export const onFightEnded = fightEnded.on

const ACROSS = [
  { id: 'nextCopy', label: 'Select the next copy in the group', key: 'ArrowRight', by: 1, extend: false },
  { id: 'previousCopy', label: 'Select the previous copy in the group', key: 'ArrowLeft', by: -1, extend: false },
  { id: 'right', label: 'Extend the selection right', key: 'Shift+ArrowRight', by: 1, extend: true },
  { id: 'left', label: 'Extend the selection left', key: 'Shift+ArrowLeft', by: -1, extend: true },
] as const

export function useFightActions(): void {
  const store = useCampaign()
  const tracker = useTracker()
  const drag = useDrag()

  async function endFight() {
    const written = await send(endEncounter, {})
    if (written?.done) void fightEnded.trigger(written.commandId)
  }

  function releaseOrDeselect() {
    if (!drag.held) tracker.select([])
    drag.release()
  }

  function step(by: 1 | -1, extend: boolean) {
    drag.over = null
    tracker.step(by, extend)
  }

  useActions((): Action[] => {
    const disabled = !store.records.encounter
    const { sections } = store.rules.turns
    return [
      {
        id: 'turn.next',
        label: 'Next turn',
        group: 'Fight',
        keys: keysOf('turn.next'),
        disabled,
        run: () => send(nextTurn, { withGroup: true, unfolded: tracker.unfolded }),
      },
      {
        id: 'turn.endSection',
        label: 'End the turns of this whole section',
        group: 'Fight',
        keys: keysOf('turn.endSection'),
        disabled: disabled || sections.length < 2,
        run: () => send(endSection, {}),
      },
      { id: 'fight.pause', label: 'Pause the fight', group: 'Fight', disabled, run: () => send(pauseEncounter, {}) },
      ...store.campaign.paused.map(({ id, name }) => ({
        id: `fight.resume.${id}`,
        label: `Resume ${name}`,
        group: 'Fight',
        run: () => send(resumeEncounter, { id }),
      })),
      { id: 'fight.end', label: 'End the fight', group: 'Fight', keys: keysOf('fight.end'), disabled, run: endFight },
      {
        id: 'select.next',
        label: 'Select the next row',
        group: 'Selection',
        keys: ['ArrowDown'],
        repeats: true,
        run: () => step(1, false),
      },
      {
        id: 'select.previous',
        label: 'Select the previous row',
        group: 'Selection',
        keys: ['ArrowUp'],
        repeats: true,
        run: () => step(-1, false),
      },
      {
        id: 'select.down',
        label: 'Extend the selection down',
        group: 'Selection',
        keys: ['Shift+ArrowDown'],
        repeats: true,
        run: () => step(1, true),
      },
      {
        id: 'select.up',
        label: 'Extend the selection up',
        group: 'Selection',
        keys: ['Shift+ArrowUp'],
        repeats: true,
        run: () => step(-1, true),
      },
      ...ACROSS.map(({ id, label, key, by, extend }) => ({
        id: `select.${id}`,
        label,
        group: 'Selection',
        keys: [key],
        repeats: true,
        disabled: !tracker.foldedGroupOf(tracker.inspectedId),
        run: () => {
          drag.over = null
          tracker.stepAcross(by, extend)
        },
      })),
      {
        id: 'select.all',
        label: 'Select every row',
        group: 'Selection',
        keys: ['Mod+A'],
        run: () => tracker.select(tracker.rows),
      },
      {
        id: 'select.none',
        label: 'Put the token down, or clear the selection',
        group: 'Selection',
        keys: ['Escape'],
        run: releaseOrDeselect,
      },
    ]
  })
}
