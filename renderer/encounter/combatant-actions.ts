import { editCharacters } from '@shared/api/commands/characters'
import { leaveEncounter, withdraw } from '@shared/api/commands/encounter'
import { handTurn } from '@shared/api/commands/turns'
import type { Draft } from '@shared/engine/characters'
import type { Side } from '@shared/engine/records'
import { useActions, type Action } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useConditionMenu } from './inspector/condition-menu'
import { useTracker } from './tracker/tracker'
import { useReorder } from './tracker/reorder'

const SIDES: [Side, string][] = [
  ['party', 'Make a party member'],
  ['ally', 'Make an ally'],
  ['enemy', 'Make an enemy'],
  ['neutral', 'Make neutral'],
]

/** What can be done to the selected rows in any game. */
export function useCombatantActions(): void {
  const { records } = useCampaign()
  const tracker = useTracker()
  const reorder = useReorder()
  const conditionMenu = useConditionMenu()

  useActions(() => {
    const { inspected, subjects: who } = tracker
    if (!inspected) return []
    const { id, side, concealed, minion, away, gmRun } = inspected
    const fight = records.encounter
    const gone = fight?.withdrawn[id]
    const change = (draft: Draft) => () => send(editCharacters, { who, change: draft })
    const row = () => document.querySelector(`[data-row="${id}"] .condition-chips, .copy[data-row="${id}"]`)
    const group = tracker.groupOf.get(id)

    const actions: Omit<Action, 'group'>[] = [
      {
        id: 'turn.hand',
        label: 'Hand over the turn',
        keys: keysOf('turn.hand'),
        disabled: !fight || fight.turn === id || fight.acted.includes(id),
        run: () => send(handTurn, { who: id }),
      },
      {
        id: 'condition.menu',
        label: 'Add a condition…',
        keys: keysOf('condition.menu'),
        run: () => setTimeout(() => conditionMenu.openFor(id, row())),
      },
      {
        id: 'group.fold',
        label: group && !tracker.foldedGroupOf(id) ? 'Fold the group' : 'Unfold the group',
        keys: keysOf('group.fold'),
        disabled: !group,
        run: () => group && tracker.toggleFold(group),
      },
      {
        id: 'group.select',
        label: 'Select the whole group',
        keys: keysOf('group.select'),
        disabled: !group,
        run: () => group && tracker.select(tracker.standingIn(group.key).toReversed()),
      },
      {
        id: 'order.up',
        label: 'Move up',
        keys: keysOf('order.up'),
        disabled: !fight || !reorder.canNudge(id, -1),
        run: () => reorder.nudge(id, -1),
      },
      {
        id: 'order.down',
        label: 'Move down',
        keys: keysOf('order.down'),
        disabled: !fight || !reorder.canNudge(id, 1),
        run: () => reorder.nudge(id, 1),
      },
      {
        id: 'flag.concealed',
        section: 'flags',
        label: 'Hidden from players',
        keys: keysOf('flag.concealed'),
        checked: concealed,
        run: change({ concealed: !concealed }),
      },
      {
        id: 'flag.minion',
        section: 'flags',
        label: 'Minion',
        disabled: side === 'party',
        checked: minion,
        run: change({ minion: !minion }),
      },
      {
        id: 'flag.away',
        section: 'flags',
        label: 'Away',
        disabled: side === 'enemy' || side === 'neutral' || Boolean(fight),
        checked: away,
        run: change({ away: !away }),
      },
      {
        id: 'flag.gmRun',
        section: 'flags',
        label: 'Run by the GM',
        disabled: side !== 'party',
        checked: gmRun,
        run: change({ gmRun: !gmRun }),
      },
      ...SIDES.map(([to, label]) => ({
        id: `side.${to}`,
        section: 'sides',
        label,
        disabled: to === side,
        run: change({ side: to }),
      })),
      {
        id: 'fight.flee',
        section: 'leaving',
        label: 'Flees',
        disabled: !fight || gone === 'fled',
        run: () => send(withdraw, { who, how: 'fled' }),
      },
      {
        id: 'fight.surrender',
        section: 'leaving',
        label: 'Surrenders',
        disabled: !fight || gone === 'surrendered',
        run: () => send(withdraw, { who, how: 'surrendered' }),
      },
      {
        id: 'fight.return',
        section: 'leaving',
        label: 'Back in the fight',
        disabled: !gone,
        run: () => send(withdraw, { who, how: null }),
      },
      {
        id: 'fight.leave',
        section: 'leaving',
        label: 'Remove from the fight',
        keys: keysOf('fight.leave'),
        disabled: !fight,
        run: () => send(leaveEncounter, { who }),
      },
    ]
    return actions.map((action) => ({ ...action, group: 'Combatant' }))
  })
}
