import { Refusal } from '@shared/engine/refusal'
import type { Worksheet } from '@shared/files/read-text'

/** An .xlsx workbook is a zip archive. */
export const isWorkbook = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04'

/** The reader takes a formula's error, such as #REF!, for an empty cell. Marked as text, it comes through. */
async function withErrorsAsText(bytes: Buffer): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate')
  const parts = Object.entries(unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) }))
  const mended = (xml: Uint8Array) =>
    strToU8(strFromU8(xml, true).replace(/(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g, '$1str'), true)
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, mended(xml)])), { level: 0 })
}

export async function worksheetsIn(bytes: Buffer): Promise<Worksheet[] | Refusal> {
  const { default: readWorkbook } = await import('read-excel-file/universal')
  return withErrorsAsText(bytes)
    .then((zip) => readWorkbook(new Uint8Array(zip).buffer))
    .catch(
      () => new Refusal('This is not an Excel workbook, or it is damaged. Save it again as .xlsx or as “CSV UTF-8”.'),
    )
}
