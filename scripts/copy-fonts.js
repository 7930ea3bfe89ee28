import fs from 'node:fs/promises'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import FONTS from '../electron/files/fonts.json' with { type: 'json' }

/** Copies the fonts of the printed sheet, each with its licence, out of packages that are not shipped. */
export async function copyFonts(folder) {
  await fs.mkdir(folder, { recursive: true })
  const copies = Object.entries(FONTS).flatMap(([name, source]) => {
    const font = fileURLToPath(import.meta.resolve(source))
    const licence = path.join(font, '../..', source.startsWith('@expo') ? 'LICENSE_FONT' : 'LICENSE')
    return [
      fs.copyFile(font, path.join(folder, `${name}.ttf`)),
      fs.copyFile(licence, path.join(folder, `${name}.LICENSE.txt`)),
    ]
  })
  await Promise.all(copies)
}
