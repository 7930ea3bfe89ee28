import { z } from 'zod'
import { isVehicle } from '../../../engine/bodies'
import { changeCharacter, namesOf } from '../../../engine/characters'
import { livingAmong } from '../../../engine/death'
import { outcomesOf } from '../../../engine/outcome'
import { idField, parseOrRefuse, whoField } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { effectSchema } from '../conditions/effects'
import { sagaCommand, type SagaCharacter } from '../game'
import { printed } from './card-face'
import { cardDealt, deckShuffled } from './card-outcomes'
import { WOUND_CARD_IDS } from './cards'
import { cardsOut, NO_SUCH_CARD, shuffle } from './deck'
import { sufferGraveWound } from './grave-wound'
import { dropsAtHealth } from '../bodies/vehicles'

/** A Secondary Wound takes the type of the hit, and a card that is dealt by hand has only the bearer's last wound to go by. */
const lastHarm = ({ state }: SagaCharacter) => state.injuries.findLast(({ kind }) => kind !== 'fatigue')?.type ?? 'sm'

/** A card with no damage behind it: the top one, or the one named. */
export const dealCard = sagaCommand('dealCard', {
  input: z.object({ who: whoField, card: z.enum(WOUND_CARD_IDS, NO_SUCH_CARD).optional() }),
  run(world, { who, card }) {
    const takers = livingAmong(world, who).filter((id) => !dropsAtHealth(world.character(id)))
    if (!takers.length)
      refuse(`A ${who.some((id) => isVehicle(world.character(id))) ? 'vehicle' : 'minion'} never takes a card.`)

    world.table.together(takers, (id) => {
      const taker = world.character(id)
      // One card can kill the next in line, by a shot that goes astray.
      if (!taker.state.dead)
        sufferGraveWound(world, { who: id, injury: null, type: lastHarm(taker), attacker: null }, card)
    })
    const [first] = outcomesOf(cardDealt, world.reports)
    return `${first && takers.length === 1 ? printed(first).title : 'Cards'} on ${namesOf(world, takers)}`
  },
})

export const shuffleDeck = sagaCommand('shuffleDeck', {
  input: z.object({}),
  run(world) {
    if (!cardsOut(world.campaign)) refuse('The whole deck is already in the draw pile.')
    shuffle(world)
    world.report(deckShuffled, null)
    return 'Shuffle the deck'
  },
})

/** Renames or rewrites what lasts of a card, or with null removes it. The wound that bears its name follows. */
export const changeEffect = sagaCommand('changeEffect', {
  input: z.object({
    who: idField,
    id: idField,
    /** If an amendment has since put another card under that id, the change was not meant for it. */
    card: effectSchema.shape.card,
    change: z.record(z.string(), z.unknown()).nullable(),
  }),
  run(world, { who, id, card, change }) {
    const { name, state } = world.character(who)
    const before =
      state.effects.find((effect) => effect.id === id && effect.card === card) ??
      refuse(`${name} no longer has that effect.`)
    const after = change && parseOrRefuse(effectSchema, { ...before, ...change, id })
    const wound = state.injuries.findLast((injury) => injury.card === card && injury.subject === before.title)
    changeCharacter(world, who, {
      state: {
        effects: state.effects.flatMap((effect) => (effect === before ? (after ?? []) : effect)),
        injuries: state.injuries.map((injury) =>
          after && injury === wound ? { ...injury, subject: after.title } : injury,
        ),
      },
    })
    return `${after ? 'Change' : 'Remove'} ${name}’s ${before.title}`
  },
})
