import { z } from 'zod'
import { livingParty } from '../../engine/clock'
import { command } from '../../engine/command'
import { diceSettingsSchema } from '../../engine/records'
import { nameField, parseOrRefuse } from '../../engine/records/fields'
import { eveningBegan } from '../../journal/outcomes'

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

export const startEvening = command('startEvening', {
  input: z.object({}),
  run(world) {
    const evening = world.campaign.evening + 1
    world.changeCampaign({ evening })
    world.report(eveningBegan, { evening })
    for (const { id } of livingParty(world)) world.rules.startEvening(world, id)
    return `Start game session ${evening}`
  },
})
