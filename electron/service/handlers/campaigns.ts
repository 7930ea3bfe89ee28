import fs from 'node:fs'
import path from 'node:path'
import * as calls from '@shared/api/calls/campaigns'
import { refuse } from '@shared/engine/refusal'
import { ruleSet } from '@shared/rules/games'
import { FileFault } from '../../storage/faults'
import { handle } from '../handler'
import type { Service } from '../service'

const knownPath = ({ known }: Service, key: string) =>
  known.list().find((campaign) => campaign.key === key)?.path ?? refuse('That campaign has been moved or deleted.')

export const handlers = [
  handle(calls.listCampaigns, (service) => service.known.list()),

  handle(calls.newCampaign, async (service, { name, rules }, host) => {
    const game = ruleSet(rules)
    const place = await host.placeCampaign(service.known.freePath(name))
    if (place !== null) service.create(place, name, game)
    return null
  }),

  // Each demo is a new file, since the GM may have been playing in an earlier one.
  handle(calls.openDemo, async (service, { rules }) => {
    const game = ruleSet(rules)
    const name = `${game.name} demo`
    const { fillDemo } = await game.demo()
    service.create(service.known.freePath(name), name, game, fillDemo)
    return null
  }),

  handle(calls.openKnownCampaign, (service, { key }) => {
    service.openOrExplain(knownPath(service, key))
    return null
  }),

  handle(calls.forgetCampaign, (service, { key }) => {
    service.known.forget(knownPath(service, key))
    return null
  }),

  handle(calls.chooseCampaign, async (service, _input, { desktop }) => {
    const file = await (desktop ?? refuse('Only the desktop app has an Open dialog.')).chooseCampaign()
    if (file !== null) service.openOrExplain(file)
    return null
  }),

  handle(calls.openCampaignCopy, (service, { name, base64 }) => {
    const copy = service.known.keep(path.parse(name).name, Buffer.from(base64, 'base64'))
    try {
      service.open(copy)
      return copy
    } catch (problem) {
      fs.rmSync(copy)
      throw problem instanceof FileFault ? new FileFault(problem.kind, name) : problem
    }
  }),

  handle(calls.retryOpening, (service) => {
    service.open(service.fault?.file ?? refuse('There is nothing to try again.'))
    return null
  }),

  handle(calls.checkFile, async (service) => {
    await service.watch.lookAgain()
    return null
  }),

  handle(calls.closeCampaign, (service) => {
    service.show(null)
    return null
  }),
]
