import type { Character } from '@shared/engine/records'
import { withCommas } from '@shared/engine/records/fields'
import { lineUpWords, preparedGroupSchema, preparedSchema } from '@shared/engine/records/prepared-encounter'
import { refuse } from '@shared/engine/refusal'
import type { Fight, Orders } from '@shared/fight-forecast/fight'
import type { FightForecast } from '@shared/fight-forecast/figures'
import * as words from '@shared/fight-forecast/words'
import { inRosterOrder } from '@shared/roster/roster-entry'
import { canCome, foundFor, groupFor, readWanted, spareStarters, whyNotWanted } from '@shared/roster/wanted'
import { openNamed, type CampaignOptions } from '../files/named-campaign'
import { endProgress, oneLine, showProgress } from '../files/terminal'
import { rosterOf } from '../service/handlers/roster'
import type { OpenCampaign } from '../service/open-campaign'
import { fightAgainst, preparedNamed } from './prepared-fight'
import { forecastOf } from './runs'

interface Options extends CampaignOptions, Omit<Orders, 'arrivals'> {
  fight?: string
  against?: string
  reinforcements: number
  json?: boolean
}

/** The comma in "2 thugs, hidden" parts nothing. */
const BETWEEN_LINES = /,(?!\s*hidden\s*(?:,|$))/i

async function madeUpOf(campaign: OpenCampaign, typed: string) {
  const roster = inRosterOrder(rosterOf(campaign.file))
  const spares = spareStarters(await campaign.rules.bestiary(), roster)
  const offered = roster.filter(({ kind, side, archived }) => !archived && (kind === 'template' || side !== 'party'))
  const lines = typed.split(BETWEEN_LINES).filter((line) => line.trim())
  const groups = lines.map((line, i) => {
    const wanted = readWanted(line, offered)
    const problem = whyNotWanted(wanted) ?? (wanted.name ? null : `“${line.trim()}” does not name a creature.`)
    if (problem) refuse(problem)
    const [found = refuse(`No creature is called “${wanted.name}”, on the roster or in the starter bestiary.`)] =
      foundFor(wanted, offered, spares)
    if (!canCome(found, wanted)) refuse(`There is only one ${found.name}.`)
    return preparedGroupSchema.parse({ ...groupFor(found, wanted), id: i + 1, side: 'enemy' })
  })
  return preparedSchema.parse({ name: 'A fight', groups })
}

async function fightIn(campaign: OpenCampaign, options: Options): Promise<Fight> {
  const { fight, against, party, enemy, breaks, reinforcements } = options
  const { groups, startedBy } =
    fight === undefined
      ? await madeUpOf(campaign, against ?? refuse('Name a prepared fight with --fight, or creatures with --against.'))
      : preparedNamed(campaign, fight)

  const arrivals = Object.fromEntries(groups.map(({ id }) => [id, reinforcements]))
  const made = fightAgainst(campaign, { groups, startedBy }, { party, enemy, breaks, arrivals })
  const opposed = (one: Character): Character => (made.who.includes(one.id) ? one : { ...one, side: 'enemy' })
  return against === undefined ? made : { ...made, characters: made.characters.map(opposed) }
}

function report(fight: Fight, forecast: FightForecast): string[] {
  const chance = (share: number) => words.chanceWords(share, forecast.runs)
  const width = Math.max(12, ...forecast.party.map(({ name }) => oneLine(name).length)) + 2
  const row = (first: string, ...cells: string[]) =>
    oneLine(first).padEnd(width) + cells.map((cell) => cell.padEnd(12)).join('')
  const { word, says } = words.verdictOf(forecast)
  return [
    `Against ${oneLine(lineUpWords(fight))}, in ${withCommas(forecast.runs)} runs`,
    `${word}. ${says}`,
    '',
    ...[...words.chancesOf(forecast), ...words.spansOf(forecast)].map((figure) => row(...figure)),
    ...words.caveatsOf(forecast).map(oneLine),
    '',
    row('', 'Drops', 'Impaired', 'Dies'),
    ...forecast.party.map(({ name, drop, impairment, death }) => row(name, ...[drop, impairment, death].map(chance))),
    '',
    words.ordersWords(fight.orders),
    words.NO_MAP,
  ].map((line) => line.trimEnd())
}

export async function forecastCommand(campaignPath: string, options: Options): Promise<void> {
  const campaign = openNamed(campaignPath, options)
  const fight = await fightIn(campaign, options).finally(() => campaign.close())

  const forecast = await forecastOf(fight, showProgress).finally(endProgress)
  if (!options.json) return console.log(report(fight, forecast).join('\n'))
  const { examples, ...figures } = forecast
  const { word: verdict } = words.verdictOf(forecast)
  const { party, enemy, breaks } = fight.orders
  const orders = { party, enemy, breaks, reinforcements: options.reinforcements }
  console.log(JSON.stringify({ against: lineUpWords(fight), verdict, ...figures, orders }, null, 2))
}
