import type { World } from './world'

/** If the GM keeps cards back, notes those that this command dealt. */
export function holdBackCards(world: World): void {
  const { holdCards, heldCards = [] } = world.campaign
  if (!holdCards) return
  const dealt = world.reports
    .flatMap((report) => world.rules.display.card(report) ?? [])
    .filter(({ who }) => world.characters.find(who)?.concealed === false)
    .map(({ who }) => ({ who, commandId: world.commandId }))
  if (dealt.length) world.changeCampaign({ heldCards: [...heldCards, ...dealt] })
}
