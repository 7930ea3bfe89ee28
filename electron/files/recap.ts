import { Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { simulationForPlayers, standingForPlayers } from '@shared/downtime/standing-for-players'
import type { Id } from '@shared/engine/records'
import { knownStory } from '@shared/players/known'
import type { Recap } from '@shared/players/recap'
import { chapterToRecap } from '../service/journal-queries'
import type { CampaignToRead } from '../service/open-campaign'
import { worldToRead } from '../service/play'
import { eachWithProgress, type Progress } from './progress'

/** With no `chapter`, it is of the latest game session. */
export async function recapOf(campaign: CampaignToRead, chapter: Id | null, progress: Progress): Promise<Recap> {
  const world = worldToRead(campaign)
  const { title, lines } = chapterToRecap(campaign.file, chapter)
  const story = knownStory(world, lines)

  const simulation = simulationForPlayers(world)
  const forecaster = new Forecaster(simulation)
  eachWithProgress('Forecasting recovery', Array.from({ length: FULL_RUNS }), progress, (_, run) => {
    forecaster.runUpTo(run + 1)
  })
  const standing = standingForPlayers(world, await campaign.rules.print(), simulation, forecaster.forecast())
  const { minute, firstDate } = world.campaign
  return { title, clock: { minute, firstDate }, standing, story }
}
