import { reloadable } from '@shared/rules/lucky-stars/combat/ammo'
import { addWound, reload, resetDef } from '@shared/rules/lucky-stars/combat/damage-commands'
import { spendAp } from '@shared/rules/lucky-stars/combat/round-commands'
import { addCondition, addStress } from '@shared/rules/lucky-stars/conditions/condition-commands'
import { CONDITION_RULES, conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { suffers } from '@shared/rules/lucky-stars/conditions/standing'
import { dress, pressure, restHour } from '@shared/rules/lucky-stars/healing/healing-commands'
import { GIVEN_CONDITIONS } from '@shared/rules/lucky-stars/names'
import { useActions, type Action } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { send } from '../../campaign/writes'
import { deadToggle } from '../../encounter/dead-toggle'
import { useTracker } from '../../encounter/tracker/tracker'
import { reloadWords } from '../combat/weapon-payload'
import { explainCondition, marked } from '../conditions/chips'
import { starsKeys } from '../keys'
import { dressingOf, useStars } from '../records'

export type StarsDialog = 'roll' | 'effect'

const inGroup = (group: string, actions: Omit<Action, 'group'>[]): Action[] =>
  actions.map((action) => ({ ...action, group }))

/** What These Lucky Stars can do to the selected rows, and for whoever has the turn. */
export function useStarsActions(open: (dialog: StarsDialog) => void): void {
  const records = useStars()
  const tracker = useTracker()

  useActions(() => {
    const character = records.characters.get(tracker.inspectedId ?? 0)
    if (!character) return []
    const { id } = character
    const who = tracker.subjects
    const actor = records.characters.get(tracker.turn ?? 0)
    const dressing = actor && dressingOf(actor)
    const [emptiest] = actor ? reloadable(actor) : []
    const spending = (ap: number) => () => actor && send(spendAp, { who: actor.id, ap })

    return [
      ...inGroup('Fight', [
        {
          id: 'ap.spend',
          label: 'Spend 1 AP of this turn',
          keys: keysOf('ap.spend'),
          disabled: !actor,
          run: spending(1),
        },
        {
          id: 'ap.spendAll',
          label: 'Spend the rest of this turn’s AP',
          keys: starsKeys('ap.spendAll'),
          disabled: !actor?.state.ap,
          run: spending(actor?.state.ap ?? 0),
        },
        {
          id: 'weapon.reload',
          label: actor && emptiest !== undefined ? reloadWords(actor, emptiest) : 'Reload',
          keys: starsKeys('weapon.reload'),
          disabled: emptiest === undefined,
          run: () => actor && emptiest !== undefined && send(reload, { who: actor.id, weapon: emptiest }),
        },
        {
          id: 'dressing.continue',
          label: 'Go on with this turn’s dressing',
          keys: starsKeys('dressing.continue'),
          disabled: !dressing,
          run: () =>
            actor && dressing && send(dress, { medic: actor.id, who: dressing.patient, wound: dressing.wound }),
        },
      ]),
      ...inGroup('Time', [
        {
          id: 'stars.rest',
          label: 'Rest for an hour',
          explain: 'Ends the party’s Fatigued, and all Stress that no wound holds.',
          disabled: Boolean(records.encounter),
          run: () => send(restHour, {}),
        },
      ]),
      ...inGroup('Combatant', [
        { id: 'roll.open', label: 'Roll…', keys: starsKeys('roll.open'), run: () => open('roll') },
        { id: 'wound.add', label: 'Add a wound…', keys: starsKeys('wound.add'), run: () => send(addWound, { who }) },
        { id: 'def.reset', label: 'Reset DEF', keys: starsKeys('def.reset'), run: () => send(resetDef, { who }) },
        {
          id: 'stars.pressure',
          label: 'Pressure from whoever has the turn',
          keys: starsKeys('stars.pressure'),
          disabled: !actor || !suffers(character, 'bleeding'),
          run: () => actor && send(pressure, { by: actor.id, who: id }),
        },
        { id: 'stars.dead', ...deadToggle(character) },
      ]),
      ...inGroup('Conditions', [
        ...GIVEN_CONDITIONS.map((kind) => ({
          id: `condition.${kind}`,
          label: marked(conditionName(kind), CONDITION_RULES[kind].exposes),
          explain: explainCondition(kind),
          run: () => send(addCondition, { who, kind }),
        })),
        { id: 'stars.stress', label: 'Stress', explain: 'One point more.', run: () => send(addStress, { who }) },
        { id: 'condition.own', label: 'One of your own…', run: () => open('effect') },
      ]),
    ]
  })
}
