import type { z } from 'zod'
import type { printSheets } from '@shared/api/calls/files'
import { clockText } from '@shared/engine/clock'
import type { Character } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { knownCharacter } from '@shared/players/known'
import { sheetPages } from '@shared/print/sheet'
import type { CampaignToRead } from '../service/open-campaign'
import { worldToRead } from '../service/play'
import { portraitIn } from '../storage/portraits'
import { eachWithProgress, type Progress } from './progress'
import { isSoundJpeg, SheetDocument } from './sheet-document'

export type PrintJob = z.output<typeof printSheets.input>

const ROSTER = `SELECT id FROM characters WHERE kind = 'named' AND NOT archived ORDER BY side <> 'party', id`

/** A sheet is for whoever plays the character, unless the GM has asked for the secrets. */
export function charactersFor(
  campaign: CampaignToRead,
  who: Exclude<PrintJob['who'], 'blank'>,
  secrets: boolean,
): Character[] {
  const { file } = campaign
  const world = worldToRead(campaign)
  const ids = who === 'party' ? file.source.party() : who === 'roster' ? file.ids(ROSTER) : who
  const printed = ids.flatMap((id) => {
    const character = world.character(id)
    if (secrets) return character
    if (typeof who === 'string' && !knownCharacter(world, id)) return []
    return (
      knownCharacter(world, id, { own: true })?.full ??
      refuse(`${character.name}’s sheet would give away the card that you are keeping back. Reveal it first.`)
    )
  })
  if (printed.length) return printed
  return refuse(typeof who === 'string' ? `There is nobody in the ${who} to print.` : 'Choose someone first.')
}

/** One PDF, in which each character starts a page. */
export async function sheetsPdf(campaign: CampaignToRead, { who, paper, privateNotes }: PrintJob, progress: Progress) {
  const { file, rules, record } = campaign
  const characters = who === 'blank' ? [null] : charactersFor(campaign, who, privateNotes)
  const title = characters.length > 1 ? `${record.name} sheets` : (characters[0]?.name ?? `${rules.name} blank sheet`)
  const printedAt = clockText(record.minute, record.firstDate)
  const game = await rules.print()
  const document = new SheetDocument(title, paper)
  const { typesetter: ruler, pageHeight } = document
  const warnings: string[] = []

  eachWithProgress('Printing sheets', characters, progress, (character) => {
    const stored = character?.portrait ? portraitIn(file, character.portrait)?.bytes : undefined
    const portrait = stored && isSoundJpeg(stored) ? stored : null
    if (stored && !portrait) warnings.push(`${character?.name}’s portrait could not be printed.`)
    const printing = { game, gameName: rules.name, printedAt, hasPortrait: portrait !== null }
    sheetPages(character, printing, { ruler, pageHeight }).forEach((marks, i) =>
      document.addPage(marks, i === 0 && character ? character.name : null, portrait),
    )
  })
  return { title, bytes: await document.finish(), warnings: [...warnings, ...document.warnings] }
}
