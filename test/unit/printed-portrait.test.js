import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { SheetDocument } from '../../electron/files/sheet-document'

/** Only the header of a JPEG, which is all that a PDF's writer reads. */
const jpegOf = (width, height) =>
  Buffer.from([0xff, 0xd8, 0xff, 0xc0, 0, 17, 8, 0, height, 0, width, 3, ...Array(9).fill(0), 0xff, 0xd9])

/** Where the picture is drawn, for a frame 80 square at the origin. */
async function placeOf(jpeg) {
  const document = new SheetDocument('Ada', 'A4')
  document.addPage([{ kind: 'picture', x: 0, y: 0, size: 80 }], null, jpeg)
  const pdf = (await document.finish()).toString('latin1')
  const [, packed] = /FlateDecode\s*>>\s*stream\n(.*?)\nendstream/s.exec(pdf)
  const drawing = inflateSync(Buffer.from(packed, 'latin1')).toString()
  const [width, upwards, left, bottom] = /(\S+) 0 0 (\S+) (\S+) (\S+) cm\n\/I1 Do/.exec(drawing).slice(1).map(Number)
  return { left, right: left + width, top: bottom + upwards, bottom }
}

test('a tall portrait keeps its head, and a wide one its middle', async () => {
  expect(await placeOf(jpegOf(100, 200))).toEqual({ left: 0, right: 80, top: 0, bottom: 160 })
  expect(await placeOf(jpegOf(200, 100))).toEqual({ left: -40, right: 120, top: 0, bottom: 80 })
})
