import { repairInput, repairNow } from '../../../downtime/repairs'
import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { starsCommand } from '../game'
import { NEW_KIT } from '../healing/dressing'
import * as collisions from './collisions'
import { kitOf, KITS, repairs, setKit, toolsInput } from './repairs'

const toolsGiven = outcome<{ who: Id; kit: string }>('toolsGiven', ({ who, kit }, people) =>
  partyNews(people, [who], 'healing', [`${people.name(who)} now has a ${kit}`]),
)

export const repair = starsCommand('repair', {
  input: repairInput,
  run: (world, input) => repairNow(world, repairs, input),
})

/** The kit with which that body is repaired. */
export const giveTools = starsCommand('giveTools', {
  input: toolsInput,
  run(world, { who, body }) {
    const mechanic = world.character(who)
    if (kitOf(mechanic, body)?.die) refuse(`${mechanic.name} has a ${KITS[body]} already.`)
    setKit(world, who, body, NEW_KIT)
    world.report(toolsGiven, { who, kit: `d${NEW_KIT} ${KITS[body]}` })
    return `Give ${mechanic.name} a ${KITS[body]}`
  },
})

export const collide = starsCommand('collide', {
  input: collisions.collisionSchema,
  run(world, collision) {
    collisions.collide(world, collision)
    return `${world.character(collision.vehicle).name}’s collision`
  },
})
