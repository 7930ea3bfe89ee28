import { Option, type Command } from 'commander'
import { PAPERS } from '@shared/api/calls/files'
import { refuse } from '@shared/engine/refusal'
import { ROLES } from '@shared/files/preview'

const FOR_SHEETS = ['sheets', 'only', 'paper', 'privateNotes']

export function addFileCommands(program: Command): void {
  program
    .command('import')
    .description('bring characters into a campaign, as one undo step')
    .argument('<campaign>', 'a .tourniquet file')
    .argument('<file...>', 'Foundry actors, These Lucky Stars sheets, CSV, .xlsx, our JSON, or other campaigns')
    .option('--rules <game>', 'saga-machine or these-lucky-stars: creates the campaign if it is missing')
    .addOption(new Option('--as <role>', 'what the new characters become, whatever their files say').choices(ROLES))
    .option('--copies', 'add those who are already there again, and update nobody')
    .option('--prefer-file', 'where a file disagrees with what you wrote, take the file’s value')
    .option('--dry-run', 'say what would happen, and change nothing')
    .action(async (campaign: string, files: string[], _options, command: Command) => {
      const { importCommand } = await import('./import-command')
      await importCommand(campaign, files, command.optsWithGlobals())
    })

  program
    .command('export')
    .description('write sheets (.pdf), the roster (.csv), all data (.json) or the journal (.md)')
    .argument('<campaign>', 'a .tourniquet file')
    .requiredOption('--to <file>', 'the file to write, whose ending says what goes in it')
    .addOption(new Option('--sheets <whose>', 'whose sheets').choices(['roster', 'party', 'blank']).default('roster'))
    .option('--only <name...>', 'print the sheets of these characters alone')
    .addOption(new Option('--paper <size>', 'the size of the sheets').choices(PAPERS).default('A4'))
    .option('--private-notes', 'print the GM’s private notes too')
    .action(async (campaign: string, _options, command: Command) => {
      const forSheets = command.options.find((option) => {
        const name = option.attributeName()
        return FOR_SHEETS.includes(name) && command.getOptionValueSource(name) === 'cli'
      })
      // Were --only passed over in silence, a file meant for one player would hold everyone's secrets.
      if (forSheets && !/\.pdf$/i.test(command.getOptionValue('to')))
        refuse(`${forSheets.long} is for sheets, and the file after --to is not a .pdf.`)
      const { exportCommand } = await import('./export-command')
      await exportCommand(campaign, command.optsWithGlobals())
    })
}
