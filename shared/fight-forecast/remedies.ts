import { takeAction, useItem } from '../api/commands/actions'
import { afterSteps } from '../engine/actions/outlook'
import type { Action, Step } from '../engine/actions/schema'
import { eachRound } from '../engine/actions/timed-effects'
import type { Character, GameTypes } from '../engine/records'
import { move, type Move, type Scene } from './rules'

/** How badly a character needs help. At 0, none is spent on them. */
export type Need<G extends GameTypes> = (character: Character<G>) => number

const MENDING: readonly Step['kind'][] = ['heal', 'clear', 'endEffect', 'special']
const mayMend = ({ steps }: Action) => steps.some(({ kind }) => MENDING.includes(kind))

/** The neediest for whom an action is any use, which is found by trying it on each. */
function patientFor<G extends GameTypes>({ world, self, friends }: Scene<G>, action: Action, need: Need<G>) {
  const reached = action.targets === 'self' || !friends.length ? [self] : friends
  const needy = reached.filter((one) => need(one) > 0 && !world.rules.isDead(one)).sort((a, b) => need(b) - need(a))
  return needy.find((one) => {
    const after = afterSteps(world, self.id, one.id, action)?.character(one.id)
    return after && !world.rules.isDead(after) && need(after) < need(one)
  })
}

/** The first carried item that does someone good at once, for no more than `ap`. */
export function useAnItem<G extends GameTypes>(scene: Scene<G>, need: Need<G>, ap = Infinity): Move | null {
  for (const item of scene.self.state.items) {
    const patient = item.uses > 0 && item.ap <= ap && mayMend(item) && patientFor(scene, item, need)
    if (patient) return move(useItem, { actor: scene.self.id, item: item.id, who: [patient.id] })
  }
  return null
}

const hazards = (character: Character) => eachRound(character).length

/** Any item or action that ends what is hurting someone each round, as dousing does a fire. */
export function endAHazard<G extends GameTypes>(scene: Scene<G>): Move | null {
  const { world, self, friends } = scene
  if (!hazards(self) && !friends.some(hazards)) return null
  const item = useAnItem(scene, hazards, self.state.ap)
  if (item) return item
  for (const action of world.rules.actions.common) {
    const patient = action.ap <= self.state.ap && mayMend(action) && patientFor(scene, action, hazards)
    if (patient) return move(takeAction, { actor: self.id, action, who: [patient.id] })
  }
  return null
}
