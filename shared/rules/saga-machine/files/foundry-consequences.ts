import type { z } from 'zod'
import { LIMITS } from '../../../engine/records/limits'
import { bare } from '../../../files/cells'
import type { Note } from '../../../files/rules'
import { CARDS, effectOfCard, WOUND_CARD_IDS } from '../deck/cards'
import { damageTypeNamed, sameWord } from '../names'
import { INJURY_KINDS, INJURY_NAMES, type stateSchema } from '../sheet/state'
import { conditionNamed, itemsOf, type Actor } from './foundry-actor'

type State = z.input<typeof stateSchema>

/** Foundry's table gives a Grave Wound the title of its card. A GM may write the card itself. */
const cardNamedIn = (subject: string) =>
  WOUND_CARD_IDS.find((card) => sameWord(subject.split(/[:(]/)[0]?.trim() ?? '', CARDS[card].title)) ??
  WOUND_CARD_IDS.find((card) => subject.includes(card))

/** What has happened to an actor, which Foundry keeps as statuses and as items called consequences. */
export function stateOf(actor: Actor, note: Note): State {
  const state: Required<Pick<State, 'injuries' | 'conditions' | 'effects' | 'stress'>> & State = {
    injuries: [],
    conditions: [],
    effects: [],
    stress: 0,
    pace: actor.system.fast_turn ? 'fast' : 'slow',
  }
  const statuses = actor.effects.flatMap((effect) => (effect.disabled ? [] : effect.statuses.map(bare)))
  for (const { name, system } of itemsOf(actor, 'consequence')) {
    const { rank, specialization } = system
    const subject = specialization.slice(0, LIMITS.name)
    const injury = INJURY_KINDS.find((kind) => sameWord(name, INJURY_NAMES[kind]))
    const condition = conditionNamed(name)

    if (injury) {
      const card = injury === 'grave' ? cardNamedIn(subject) : undefined
      const effect = card && effectOfCard(card)
      state.injuries.push({ kind: injury, value: rank, subject, card })
      // An effect of one turn was over long before the actor was exported.
      if (effect && effect.until !== 'turn') state.effects.push(effect)
    } else if (condition === 'bleeding') {
      state.conditions.push({ kind: condition, count: rank, type: damageTypeNamed(subject) })
    } else if (condition) state.conditions.push({ kind: condition, count: rank, subject })
    else if (/^stress(ed)?$/i.test(name)) state.stress += rank
    else if (sameWord(name, 'Unconscious')) statuses.push('unconscious')
    else if (sameWord(name, 'Defeated')) statuses.push('defeated')
    else if (name) {
      state.effects.push({ title: name, note: subject, until: 'removed' })
      note(`${name} is kept as a reminder, with no effect on the rules.`)
    }
  }
  if (statuses.includes('unconscious')) state.unconscious = { until: null }
  if (statuses.includes('defeated') || statuses.includes('dead')) {
    state.dead = { round: null }
    note(`${actor.name} is Defeated in Foundry, and comes in dead.`)
  }
  return state
}
