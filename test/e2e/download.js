import fs from 'node:fs'

export async function downloadOn(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()])
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) }
}
