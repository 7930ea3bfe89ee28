import { z } from 'zod'
import { command } from '../../engine/command'
import { refuse } from '../../engine/refusal'

export const revealCards = command('revealCards', {
  input: z.object({}),
  run(world) {
    if (!world.campaign.heldCards?.length) refuse('No card is being kept back.')
    world.changeCampaign({ heldCards: [] })
    return 'Reveal the card'
  },
})
