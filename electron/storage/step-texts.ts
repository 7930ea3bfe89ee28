import { hash } from 'node:crypto'
import type { CampaignFile } from './campaign-file'
import { FileFault } from './faults'

// An undo step holds whole rows or states, so a long note would be in it twice for every change beside it. Each long
// text is stored once instead, and a row's image has its hash between two NULs, which JSON text cannot contain.

const LONG = 400
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g
const REFERENCE = /\0(\w+)\0/g

/** A row's image with its long texts taken out, and kept for as long as step number `step` is. */
export function withoutLongTexts(file: CampaignFile, image: string, step: number): string {
  if (image.length < LONG) return image
  return image.replace(JSON_STRING, (text) => {
    if (text.length < LONG) return text
    const key = hash('sha256', text).slice(0, 32)
    const { changes } = file.sql('UPDATE step_texts SET last_step = max(last_step, ?) WHERE hash = ?').run(step, key)
    if (!changes) file.sql('INSERT INTO step_texts (hash, last_step, text) VALUES (?, ?, ?)').run(key, step, text)
    return `\0${key}\0`
  })
}

export function withLongTexts(file: CampaignFile, image: string): string {
  return image.replace(REFERENCE, (_reference, key) => {
    const text = file.text('SELECT text FROM step_texts WHERE hash = ?', key)
    if (text === null) throw new FileFault('damaged', file.path)
    return text
  })
}

export function dropLongTexts(file: CampaignFile, upToStep: number): void {
  file.sql('DELETE FROM step_texts WHERE last_step <= ?').run(upToStep)
}
