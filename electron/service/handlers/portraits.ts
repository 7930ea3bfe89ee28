import { readPortrait, storePortrait } from '@shared/api/calls/portraits'
import { refuse } from '@shared/engine/refusal'
import { dataUrlOf, keepPortrait, portraitIn } from '../../storage/portraits'
import { handle } from '../handler'

const JPEG_START = Buffer.from([0xff, 0xd8, 0xff])

export const handlers = [
  handle(storePortrait, (service, { base64 }) => {
    const bytes = Buffer.from(base64, 'base64')
    if (!bytes.subarray(0, JPEG_START.length).equals(JPEG_START)) refuse('A portrait must be a JPEG picture.')
    let hash = ''
    service.write(({ file }) => {
      hash = keepPortrait(file, { type: 'image/jpeg', bytes })
      return []
    })
    return hash
  }),

  handle(readPortrait, ({ campaign }, { hash }) => {
    const portrait = portraitIn(campaign.file, hash)
    return portrait && dataUrlOf(portrait)
  }),
]
