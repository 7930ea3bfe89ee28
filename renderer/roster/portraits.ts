import { PORTRAIT_SIZE, readPortrait, storePortrait } from '@shared/api/calls/portraits'
import { refuse } from '@shared/engine/refusal'
import { checkPortraitSize } from '@shared/roster/portrait-size'
import { ask, request } from '../campaign/client'

const urls = new Map<string, string>()

export async function portraitUrl(hash: string): Promise<string | undefined> {
  if (!urls.has(hash)) {
    const reply = await request(readPortrait, { hash })
    if (reply.ok && reply.value) urls.set(hash, reply.value)
  }
  return urls.get(hash)
}

/** Shrinks a picture, stores it in the campaign, and gives its hash. */
export async function keepPortrait(file: File): Promise<string | undefined> {
  checkPortraitSize(file.size)
  const picture = await createImageBitmap(file).catch(() =>
    refuse(`“${file.name}” could not be read as a picture. Use a PNG, JPEG, WebP or GIF.`),
  )
  const scale = Math.min(1, PORTRAIT_SIZE / Math.max(picture.width, picture.height))
  const scaled = (side: number) => Math.max(1, Math.round(side * scale))
  const size = { width: scaled(picture.width), height: scaled(picture.height) }
  const canvas = Object.assign(document.createElement('canvas'), size)
  const context = canvas.getContext('2d') ?? refuse('The picture could not be shrunk.')
  // A PDF can hold a JPEG, but a JPEG cannot be transparent.
  context.fillStyle = 'white'
  context.fillRect(0, 0, size.width, size.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, size.width, size.height)
  picture.close()

  return ask(storePortrait, { base64: canvas.toDataURL('image/jpeg', 0.88).split(',')[1] ?? '' })
}
