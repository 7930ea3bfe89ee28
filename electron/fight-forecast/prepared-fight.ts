import { partyForAFight } from '@shared/engine/fight/line-up'
import type { PreparedEncounter } from '@shared/engine/records/prepared-encounter'
import { refuse } from '@shared/engine/refusal'
import { listed } from '@shared/engine/text/phrase'
import { sourcesOf, type Fight, type Orders } from '@shared/fight-forecast/fight'
import { namedBy } from '@shared/roster/name-matching'
import { preparedIn } from '../service/handlers/roster'
import type { CampaignToRead } from '../service/open-campaign'
import { worldToRead } from '../service/play'

export function preparedNamed({ file }: CampaignToRead, name: string): PreparedEncounter {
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

/** A line-up against all of the party who can come. */
export function fightAgainst(
  campaign: CampaignToRead,
  { groups, startedBy }: Pick<PreparedEncounter, 'groups' | 'startedBy'>,
  orders: Orders,
): Fight {
  const world = worldToRead(campaign)
  const who = partyForAFight(world)
  const characters = [...who, ...sourcesOf(groups)].flatMap((id) => world.characters.find(id) ?? [])
  return { campaign: world.campaign, characters, encounter: null, who, groups, initiators: startedBy ?? [], orders }
}
