import path from 'node:path'
import { Command } from 'commander'
import { parseOrRefuse, whole } from '@shared/engine/records/fields'
import { version } from '../package.json'
import { addForecastCommand } from './fight-forecast/command-line'
import { addFileCommands } from './files/command-line'
import { runInBrowser } from './launch/browser'
import { runDesktopApp } from './launch/desktop'
import { dataFolder } from './service/data-folder'

interface Options {
  browser?: boolean
  open: boolean
  port?: number
  dataDir?: string
}

async function start(named: string | undefined, options: Options): Promise<void> {
  const dataDir = dataFolder(options.dataDir)
  const campaign = named === undefined ? undefined : path.resolve(named)
  if (options.browser || !(await runDesktopApp(dataDir, campaign))) await runInBrowser(dataDir, campaign, options)
}

const program = new Command('tourniquet')
  .description('An encounter tracker for tabletop games in which wounds matter.')
  .version(version)
  .argument('[campaign]', 'a .tourniquet file to open')
  .option('--browser', 'serve the app to a browser, and do not start Electron')
  .option('--no-open', 'in the browser: print the address without opening it')
  .option('--port <n>', 'in the browser: the port to serve on', (port) =>
    parseOrRefuse(whole('The port', 0, 65_535), Number(port)),
  )
  .option('--data-dir <dir>', 'where backups, logs and the list of campaigns are kept')
  .action(start)
addFileCommands(program)
addForecastCommand(program)

program.parseAsync().catch((problem: unknown) => {
  console.error(problem instanceof Error ? problem.message : problem)
  process.exit(1)
})
