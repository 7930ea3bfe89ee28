import { Option, type Command } from 'commander'
import { PAPERS } from '@shared/api/calls/files'
import { refuse } from '@shared/engine/refusal'
import { ROLES } from '@shared/files/preview'

const FOR_SHEETS = ['sheets', 'only', 'privateNotes']
const FOR_PDFS = ['paper', 'fight', 'deck']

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
    .description(
      'write sheets, a recap, a fight or the deck (.pdf), the roster (.csv), all data (.json) or the journal (.md)',
    )
    .argument('<campaign>', 'a .tourniquet file')
    .requiredOption('--to <file>', 'the file to write, whose ending says what goes in it')
    .addOption(new Option('--sheets <whose>', 'whose sheets').choices(['roster', 'party', 'blank']).default('roster'))
    .option('--only <name...>', 'print the sheets of these characters alone')
    .addOption(new Option('--paper <size>', 'the size of the pages').choices(PAPERS).default('A4'))
    .option('--private-notes', 'print the GM’s private notes too')
    .addOption(
      new Option('--recap', 'the latest game session’s recap: a page for each player (.pdf), or text (.md)').conflicts([
        ...FOR_SHEETS,
        'fight',
        'deck',
      ]),
    )
    .addOption(new Option('--fight <name>', 'a prepared fight, for the GM').conflicts([...FOR_SHEETS, 'deck']))
    .addOption(new Option('--deck', 'the game’s deck, as cards to cut out').conflicts(FOR_SHEETS))
    .action(async (campaign: string, _options, command: Command) => {
      const given = (names: string[]) =>
        command.options.find((option) => {
          const name = option.attributeName()
          return names.includes(name) && command.getOptionValueSource(name) === 'cli'
        })
      const [to, forSheets, forPdfs] = [command.getOptionValue('to'), given(FOR_SHEETS), given(FOR_PDFS)]
      const isPdf = /\.pdf$/i.test(to)
      // Were --only passed over in silence, a file meant for one player would hold everyone's secrets.
      if (forSheets && !isPdf) refuse(`${forSheets.long} is for sheets, and the file after --to is not a .pdf.`)
      if (forPdfs && !isPdf) refuse(`${forPdfs.long} is for printing, and the file after --to is not a .pdf.`)
      if (given(['recap']) && !isPdf && !/\.md$/i.test(to))
        refuse('With --recap, the file after --to must end in .pdf or .md.')
      const { exportCommand } = await import('./export-command')
      await exportCommand(campaign, command.optsWithGlobals())
    })
}
