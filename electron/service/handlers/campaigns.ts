import * as calls from '@shared/api/calls/campaigns'
import { refuse } from '@shared/engine/refusal'
import { ruleSet } from '@shared/rules/games'
import { handle } from '../handler'
import { OpenCampaign } from '../open-campaign'

export const handlers = [
  handle(calls.listCampaigns, (service) => service.known.list()),

  handle(calls.newCampaign, async (service, { name, rules }, host) => {
    const game = ruleSet(rules)
    const path = await host.placeCampaign(service.known.freePath(name))
    if (path !== null) service.show(OpenCampaign.create(path, name, game, service.chance))
    return null
  }),

  // Each demo is a new file, since the GM may have made an earlier one her own.
  handle(calls.openDemo, async (service, { rules }) => {
    const game = ruleSet(rules)
    const name = `${game.name} demo`
    const { fillDemo } = await game.demo()
    service.show(OpenCampaign.create(service.known.freePath(name), name, game, service.chance, fillDemo))
    return null
  }),

  handle(calls.openKnownCampaign, (service, { key }) => {
    const known = service.known.list().find((campaign) => campaign.key === key)
    service.open(known?.path ?? refuse('That campaign has been moved or deleted.'))
    return null
  }),

  handle(calls.closeCampaign, (service) => {
    service.show(null)
    return null
  }),
]
