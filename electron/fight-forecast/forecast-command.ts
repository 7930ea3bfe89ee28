import path from 'node:path'
import { partyForAFight } from '@shared/engine/fight/line-up'
import type { Character } from '@shared/engine/records'
import { withCommas } from '@shared/engine/records/fields'
import { lineUpWords, preparedGroupSchema, preparedSchema } from '@shared/engine/records/prepared-encounter'
import { refuse } from '@shared/engine/refusal'
import { listed } from '@shared/engine/text/phrase'
import { Field } from '@shared/fight-forecast/field'
import { sourcesOf, type Fight, type Orders } from '@shared/fight-forecast/fight'
import { figuresOf, FULL_RUNS, type FightForecast } from '@shared/fight-forecast/figures'
import { playOnce, sampleOf, seedsOf } from '@shared/fight-forecast/forecast'
import * as words from '@shared/fight-forecast/words'
import { namedBy } from '@shared/roster/name-matching'
import { inRosterOrder } from '@shared/roster/roster-entry'
import { canCome, foundFor, groupFor, readWanted, spareStarters, whyNotWanted } from '@shared/roster/wanted'
import { endProgress, oneLine, showProgress } from '../files/terminal'
import { dataFolder } from '../service/data-folder'
import { preparedIn, rosterOf } from '../service/handlers/roster'
import { fairChance, OpenCampaign } from '../service/open-campaign'
import { worldToRead } from '../service/play'
import { Backups } from '../storage/backups'

interface Options extends Omit<Orders, 'arrivals'> {
  fight?: string
  against?: string
  reinforcements: number
  json?: boolean
  dataDir?: string
}

const RUNS_A_STEP = 100
/** The comma in "2 thugs, hidden" parts nothing. */
const BETWEEN_LINES = /,(?!\s*hidden\s*(?:,|$))/i

function preparedNamed({ file }: OpenCampaign, name: string) {
  const all = preparedIn(file)
  const [found, ...others] = namedBy(name, all)
  const names = (fights: typeof all) =>
    listed(
      fights.map((fight) => `“${fight.name}”`),
      8,
    )
  if (others.length) refuse(`“${name}” could be more than one prepared fight: ${names(namedBy(name, all))}.`)
  const known = all.length ? `This campaign has ${names(all)}.` : 'This campaign has none.'
  return found ?? refuse(`No prepared fight is called “${name}”. ${known}`)
}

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

  const world = worldToRead(campaign)
  const who = partyForAFight(world)
  const others = sourcesOf(groups).flatMap((id) => world.characters.find(id) ?? [])
  const opposed = (one: Character): Character => (against === undefined ? one : { ...one, side: 'enemy' })
  return {
    campaign: world.campaign,
    characters: [...who.map((id) => world.character(id)), ...others.map(opposed)],
    encounter: null,
    who,
    groups,
    initiators: startedBy ?? [],
    orders: { party, enemy, breaks, arrivals: Object.fromEntries(groups.map(({ id }) => [id, reinforcements])) },
  }
}

function report(fight: Fight, forecast: FightForecast): string[] {
  const chance = (share: number) => words.chanceWords(share, forecast.runs)
  const spread = ({ usual, range }: words.SpreadWords) => (range ? `${usual} (${range})` : usual)
  const width = Math.max(12, ...forecast.party.map(({ name }) => oneLine(name).length)) + 2
  const row = (first: string, ...cells: string[]) =>
    oneLine(first).padEnd(width) + cells.map((cell) => cell.padEnd(12)).join('')
  const { word, says } = words.verdictOf(forecast)
  return [
    `Against ${oneLine(lineUpWords(fight))}, in ${withCommas(forecast.runs)} runs`,
    `${word}. ${says}`,
    '',
    row('Win', chance(forecast.win)),
    row('Any death', chance(forecast.anyDeath)),
    row('All die', chance(forecast.wipe)),
    row('Lasts', spread(words.roundsWords(forecast.rounds))),
    row('Fit again', spread(words.daysWords(forecast.days))),
    ...(forecast.unarmed.length ? [oneLine(words.unarmedWords(forecast))] : []),
    ...(forecast.cutOff ? [words.cutOffWords(forecast)] : []),
    '',
    row('', 'Drops', 'Impaired', 'Dies'),
    ...forecast.party.map(({ name, drop, impairment, death }) => row(name, ...[drop, impairment, death].map(chance))),
    '',
    words.ordersWords(fight.orders),
    words.NO_MAP,
  ].map((line) => line.trimEnd())
}

function playAll(field: Field): FightForecast {
  try {
    const results = seedsOf().map((seed) => {
      if (seed % RUNS_A_STEP === 0) showProgress('Runs', seed, FULL_RUNS)
      return playOnce(field, seed)
    })
    return figuresOf(sampleOf(field, results))
  } finally {
    endProgress()
  }
}

export async function forecastCommand(campaignPath: string, options: Options): Promise<void> {
  const campaign = OpenCampaign.open(path.resolve(campaignPath), fairChance, new Backups(dataFolder(options.dataDir)))
  const fight = await fightIn(campaign, options).finally(() => campaign.close())

  const forecast = playAll(new Field(campaign.rules, await campaign.rules.tactics(), fight))
  if (!options.json) return console.log(report(fight, forecast).join('\n'))
  const { examples, ...figures } = forecast
  const { word: verdict } = words.verdictOf(forecast)
  const { party, enemy, breaks } = fight.orders
  const orders = { party, enemy, breaks, reinforcements: options.reinforcements }
  console.log(JSON.stringify({ against: lineUpWords(fight), verdict, ...figures, orders }, null, 2))
}
