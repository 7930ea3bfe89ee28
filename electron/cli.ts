import path from 'node:path'
import { Command } from 'commander'
import { parseOrRefuse, whole } from '@shared/engine/fields'
import { addFileCommands } from './files/command-line'
import { dataFolder } from './service/data-folder'
import { Service } from './service/service'
import { serve } from './web/server'

interface Options {
  browser?: boolean
  open: boolean
  port?: number
  dataDir?: string
}

async function start(campaign: string | undefined, options: Options): Promise<void> {
  const service = new Service(dataFolder(options.dataDir))
  if (campaign) service.open(path.resolve(campaign))
  else service.resume()

  const { url } = await serve(service, options.port)
  console.log(url)
  if (options.open) await (await import('open')).default(url)
}

const program = new Command('tourniquet')
  .description('An encounter tracker for tabletop games in which wounds matter.')
  .argument('[campaign]', 'a .tourniquet file to open')
  .option('--browser', 'serve the app to a browser, and do not start Electron')
  .option('--no-open', 'print the address without opening a browser')
  .option('--port <n>', 'the port to serve on', (port) => parseOrRefuse(whole('The port', 0, 65_535), Number(port)))
  .option('--data-dir <dir>', 'where backups, logs and the list of campaigns are kept')
  .action(start)
addFileCommands(program)

program.parseAsync().catch((problem: unknown) => {
  console.error(problem instanceof Error ? problem.message : problem)
  process.exit(1)
})
