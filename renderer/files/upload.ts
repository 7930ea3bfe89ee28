import type { Reply } from '@shared/api/call'
import { beginUpload, PART_BYTES, uploadPart, type Upload } from '@shared/api/calls/uploads'
import { request } from '../campaign/client'
import { base64Of } from './base64'

/** Sends a file ahead in parts, unless it is within `room`, the bytes that the call which names it may carry. */
export async function upload(file: File, room = PART_BYTES): Promise<Reply<Upload>> {
  try {
    if (file.size <= room) return { ok: true, value: { base64: await base64Of(file) } }
    const begun = await request(beginUpload, { size: file.size })
    if (!begun.ok) return begun
    for (let at = 0; at < file.size; at += PART_BYTES) {
      const base64 = await base64Of(file.slice(at, at + PART_BYTES))
      const reply = await request(uploadPart, { upload: begun.value, base64 })
      if (!reply.ok) return reply
    }
    return { ok: true, value: { upload: begun.value } }
  } catch {
    return { ok: false, error: `${file.name} could not be read. If it is a folder, drop its files.` }
  }
}
