import fs from 'node:fs/promises'
import path from 'node:path'
import { protocol, session, type WebContents } from 'electron'
import { contentTypeOf, PAGE_HEADERS, PAGES_FOLDER } from '../web/pages'

const SCHEME = 'app'
const ROOT = `${SCHEME}://tourniquet/`

export const addressOf = (page: string) => ROOT + page

/** Electron takes this once, before it is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

async function answer({ url }: Request): Promise<Response> {
  const missing = new Response(null, { status: 404 })
  try {
    const file = path.join(PAGES_FOLDER, decodeURIComponent(new URL(url).pathname))
    if (!url.startsWith(ROOT) || !file.startsWith(PAGES_FOLDER + path.sep)) return missing
    const type = contentTypeOf(file)
    return new Response(await fs.readFile(file), { headers: { ...PAGE_HEADERS, 'Content-Type': type } })
  } catch {
    return missing
  }
}

/** Electron counts these as permissions: copying a recap, and the player display's filling its screen. */
const ALLOWED = new Map([
  ['clipboard-sanitized-write', addressOf('index.html')],
  ['fullscreen', addressOf('players.html')],
])

const isAllowed = (contents: WebContents | null, permission: string) =>
  contents !== null && ALLOWED.get(permission) === contents.getURL()

/** Serves the pages, and shuts them off from the network and from the computer's devices. */
export function servePages(): void {
  protocol.handle(SCHEME, answer)

  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((contents, permission, grant) => grant(isAllowed(contents, permission)))
  defaultSession.setPermissionCheckHandler(isAllowed)
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    (_, decide) => decide({ cancel: true }),
  )
  // The spelling checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
}
