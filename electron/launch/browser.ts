import { catchStrayErrors } from '../service/problems'
import { Service } from '../service/service'
import { serve } from '../web/server'

interface Options {
  open: boolean
  port?: number
}

/** Serves the app to a browser until the process is told to stop. */
export async function runInBrowser(dataDir: string, campaign: string | undefined, { open, port }: Options) {
  const service = new Service(dataDir)
  if (campaign === undefined) service.resume()
  else service.openOrExplain(campaign)

  // With a backup to offer, the page is worth showing.
  if (campaign !== undefined && service.fault) {
    if (!service.backups.at(campaign).length) throw service.fault
    console.error(service.fault.message)
  }

  const server = await serve(service, port)
  catchStrayErrors(service)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      server.close()
      void service.quit().finally(() => process.exit(0))
    })
  }

  console.log(server.url)
  if (!open) return
  const { default: openInBrowser } = await import('open')
  await openInBrowser(server.url).catch(() => console.error('No browser could be started. Open that address in one.'))
}
