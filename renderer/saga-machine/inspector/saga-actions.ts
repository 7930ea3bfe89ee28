import { pausedWith } from '@shared/engine/fight/encounters'
import { otherPace } from '@shared/rules/saga-machine/combat/ap'
import { spendAp, setPace } from '@shared/rules/saga-machine/combat/round-commands'
import { addCondition, addStress, setUnconscious } from '@shared/rules/saga-machine/conditions/condition-commands'
import { CONDITION_RULES } from '@shared/rules/saga-machine/conditions/condition-rules'
import { needsStaunching } from '@shared/rules/saga-machine/healing/healing'
import { staunch } from '@shared/rules/saga-machine/healing/healing-commands'
import { CONDITION_KINDS } from '@shared/rules/saga-machine/sheet/state'
import { useActions, type Action } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { useCampaign, worldOf } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { deadToggle } from '../../encounter/dead-toggle'
import { useTracker } from '../../encounter/tracker/tracker'
import { useSaga } from '../records'
import { reloadsOf } from '../combat/reloads'
import { explainCondition } from '../conditions/chips'
import { sagaKeys } from '../keys'

/** What Saga Machine can do to the selected rows. */
export function useSagaActions(writeCondition: () => void): void {
  const records = useSaga()
  const tracker = useTracker()
  const { rules } = useCampaign()

  useActions((): Action[] => {
    const character = records.characters.get(tracker.inspectedId ?? 0)
    if (!character) return []
    const { id, side, state } = character
    const { turn } = tracker
    const pace = otherPace(state.pace)
    const paused = Boolean(pausedWith(worldOf(rules), id))
    const [emptiest] = reloadsOf(records.characters.get(turn ?? id) ?? character)
    return [
      {
        id: 'saga.reload',
        label: 'Reload the emptiest weapon',
        group: 'Fight',
        keys: sagaKeys('saga.reload'),
        disabled: !emptiest,
        run: () => emptiest?.run(),
      },
      {
        id: 'ap.spend',
        label: 'Spend 1 AP of this turn',
        group: 'Fight',
        keys: keysOf('ap.spend'),
        disabled: turn === null,
        run: () => turn && send(spendAp, { who: turn, ap: 1 }),
      },
      {
        id: 'saga.pace',
        label: `Take ${pace} turns`,
        group: 'Combatant',
        keys: sagaKeys('saga.pace'),
        disabled: side !== 'party' || paused,
        run: () => send(setPace, { who: id, pace }),
      },
      {
        id: 'saga.staunched',
        label: 'Mark as staunched',
        group: 'Combatant',
        disabled: Boolean(state.dead) || !needsStaunching(character) || paused,
        run: () => send(staunch, { medic: null, who: id }),
      },
      { id: 'saga.dead', group: 'Combatant', ...deadToggle(character) },
      ...CONDITION_KINDS.toSorted().map((kind) => ({
        id: `condition.${kind}`,
        label: CONDITION_RULES[kind].name,
        group: 'Conditions',
        explain: explainCondition(kind),
        run: () => send(addCondition, { who: tracker.subjects, kind }),
      })),
      {
        id: 'saga.unconscious',
        label: 'Unconscious',
        group: 'Conditions',
        checked: Boolean(state.unconscious),
        run: () => send(setUnconscious, { who: tracker.subjects, unconscious: !state.unconscious }),
      },
      {
        id: 'saga.stress',
        label: 'Stress',
        group: 'Conditions',
        run: () => send(addStress, { who: tracker.subjects }),
      },
      { id: 'condition.own', label: 'One of your own…', group: 'Conditions', run: writeCondition },
    ]
  })
}
