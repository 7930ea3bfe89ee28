import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import type { printPages } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import { parseOrRefuse } from '@shared/engine/records/fields'
import { Refusal, refuse } from '@shared/engine/refusal'
import { ordersSchema } from '@shared/fight-forecast/fight'
import { forecastSchema } from '@shared/fight-forecast/figures'
import { fightPages } from '@shared/fight-forecast/printed-fight'
import { cardPages } from '@shared/print/cards'
import type { Graphic } from '@shared/print/marks'
import type { PageSetup } from '@shared/print/pages'
import { recapPages } from '@shared/print/recap'
import { fightAgainst } from '../fight-forecast/prepared-fight'
import { forecastOf } from '../fight-forecast/runs'
import type { CampaignToRead } from '../service/open-campaign'
import { worldToRead } from '../service/play'
import { eachWithProgress, type Progress } from './progress'
import { recapOf } from './recap'
import { SheetDocument } from './sheet-document'
import { charactersFor } from './sheets'

export type PagesJob = z.output<typeof printPages.input>
type FightJob = Extract<PagesJob['what'], { kind: 'fight' }>

/** A PDF's title, and its parts, each of which starts a page. */
interface Contents {
  title: string
  parts: { bookmark: string | null; pages(setup: PageSetup): Graphic[][] }[]
}

async function recap(campaign: CampaignToRead, chapter: Id | null, progress: Progress): Promise<Contents> {
  const players = charactersFor(campaign, 'party', false).filter(({ side }) => side === 'party')
  if (!players.length) refuse('There is nobody in the party to print.')
  const told = await recapOf(campaign, chapter, progress)
  const game = await campaign.rules.print()
  const parts = told.standing.flatMap((own) => {
    const character = players.find(({ id }) => id === own.id)
    return character
      ? { bookmark: own.name, pages: (setup: PageSetup) => recapPages(told, own, character, game, setup) }
      : []
  })
  return { title: `Recap of ${told.title}`, parts }
}

async function fight(
  campaign: CampaignToRead,
  { id, orders, played }: FightJob,
  progress: Progress,
): Promise<Contents> {
  const prepared = campaign.file.read('prepared', id) ?? refuse('That prepared fight is no longer in this campaign.')
  const lineUp = fightAgainst(campaign, prepared, parseOrRefuse(ordersSchema, orders))
  const forecast = isDeepStrictEqual(played?.fight, lineUp)
    ? parseOrRefuse(forecastSchema, played?.forecast)
    : await forecastOf(lineUp, progress).catch((problem: unknown) => {
        if (!(problem instanceof Refusal)) throw problem
        return problem.message
      })
  const pages = await fightPages(campaign.rules, prepared, lineUp, forecast)
  return { title: prepared.name, parts: [{ bookmark: null, pages }] }
}

async function deck(campaign: CampaignToRead): Promise<Contents> {
  const { file, rules } = campaign
  const { name, dealt, cards } = (await rules.print()).deck ?? refuse(`${rules.name} has no deck of cards to print.`)
  const lines = file.ids('SELECT id FROM journal WHERE type = ? ORDER BY id', dealt)
  const all = cards(
    worldToRead(campaign),
    lines.flatMap((id) => file.read('journal', id) ?? []),
  )
  return { title: name, parts: [{ bookmark: null, pages: (setup) => cardPages(all, name, setup) }] }
}

/** Whatever is printed but character sheets. */
export async function pagesPdf(campaign: CampaignToRead, { what, paper }: PagesJob, progress: Progress) {
  const { title, parts } = await (what.kind === 'recap'
    ? recap(campaign, what.chapter, progress)
    : what.kind === 'fight'
      ? fight(campaign, what, progress)
      : deck(campaign))
  const document = new SheetDocument(title, paper)
  const { typesetter: ruler, pageHeight } = document
  eachWithProgress('Printing', parts, progress, ({ bookmark, pages }) => {
    pages({ ruler, pageHeight }).forEach((marks, i) => document.addPage(marks, i ? null : bookmark, null))
  })
  return { title, bytes: await document.finish(), warnings: document.warnings }
}
