import { Option, type Command } from 'commander'
import { readWhole } from '@shared/engine/records/fields'
import { AIMS, BREAKS, MOST_ROUNDS, ordersSchema, USUAL_ARRIVAL } from '@shared/fight-forecast/fight'

export function addForecastCommand(program: Command): void {
  const usual = ordersSchema.parse({})
  program
    .command('forecast')
    .description('play a fight 2,000 times with the party as it is, and give the odds')
    .argument('<campaign>', 'a .tourniquet file')
    .addOption(new Option('--fight <name>', 'a prepared fight').conflicts('against'))
    .option('--against <creatures>', 'from the roster or the starter bestiary, such as "6 thug, 2 mercenary"')
    .addOption(new Option('--party <aim>', 'how the party picks targets').choices(AIMS).default(usual.party))
    .addOption(new Option('--enemy <aim>', 'how the enemy picks targets').choices(AIMS).default(usual.enemy))
    .addOption(
      new Option('--breaks <when>', 'how many drop before the enemy runs').choices(BREAKS).default(usual.breaks),
    )
    .option(
      '--reinforcements <round>',
      'the round in which a prepared fight’s reinforcements come',
      (round) => readWhole(round, 'The round of reinforcements', 1, MOST_ROUNDS),
      USUAL_ARRIVAL,
    )
    .option('--json', 'print every figure as JSON')
    .action(async (campaign: string, _options, command: Command) => {
      const { forecastCommand } = await import('./forecast-command')
      await forecastCommand(campaign, command.optsWithGlobals())
    })
}
