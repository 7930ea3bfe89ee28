import { z } from 'zod'
import { nameField, parseOrRefuse } from '../../engine/fields'
import { diceSettingsSchema } from '../../engine/records'
import { command } from '../command'

export const changeSettings = command('changeSettings', {
  input: z
    .object({
      name: nameField(),
      holdCards: z.boolean(),
      dice: diceSettingsSchema.partial(),
      /** The game's own settings. */
      settings: z.record(z.string(), z.unknown()),
    })
    .partial(),
  run(world, { dice, settings, ...rest }) {
    const { campaign, rules } = world
    world.changeCampaign({
      ...rest,
      dice: { ...campaign.dice, ...dice },
      settings: parseOrRefuse(rules.settings, { ...campaign.settings, ...settings }),
    })
    if (dice?.mode) return dice.mode === 'app' ? 'App rolls' : 'Players roll'
    return 'Change settings'
  },
})
