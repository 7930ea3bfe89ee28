import { Refusal } from '@shared/engine/refusal'
import type { Worksheet } from '@shared/files/read-text'

/** An .xlsx workbook is a zip archive. */
export const isWorkbook = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04'

export async function worksheetsIn(bytes: Buffer): Promise<Worksheet[] | Refusal> {
  const { default: readWorkbook } = await import('read-excel-file/universal')
  return readWorkbook(new Uint8Array(bytes).buffer).catch(
    () => new Refusal('This is not an Excel workbook, or it is damaged. Save it again as .xlsx or as “CSV UTF-8”.'),
  )
}
