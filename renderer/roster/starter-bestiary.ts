import { listRoster } from '@shared/api/calls/roster'
import { addCharacters } from '@shared/api/commands/characters'
import type { RosterEntry } from '@shared/roster/roster-entry'
import { STARTER_TAG } from '@shared/roster/starter'
import { hasTag } from '@shared/roster/tags'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { notify } from '../ui/notices'

const A_FEW = 5

export const lacksStarters = (roster: RosterEntry[]) => !roster.some((entry) => hasTag(entry, STARTER_TAG))

/** A GM who has built up a bestiary of their own is no longer offered the starter one. */
export const wantsStarters = (roster: RosterEntry[]) =>
  lacksStarters(roster) && roster.filter(({ kind }) => kind === 'template').length <= A_FEW

/** Adds those of the game's starter creatures that the campaign lacks, as one undo step. */
export async function addStarterBestiary(): Promise<void> {
  const [starters, roster] = await Promise.all([useCampaign().rules.bestiary(), ask(listRoster, {})])
  if (!roster) return
  const drafts = starters.filter(
    ({ name }) => !roster.some((entry) => entry.kind === 'template' && entry.name === name),
  )
  if (drafts.length) await send(addCharacters, { drafts })
  else notify('The campaign already has every starter creature.')
}
