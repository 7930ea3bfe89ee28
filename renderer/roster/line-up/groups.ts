import { IDS_PER_COMMAND } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { preparedGroupSchema, type PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { capitalised } from '@shared/engine/text/phrase'
import { asWanted, groupFor, type Candidate, type Wanted } from '@shared/roster/wanted'
import { useCampaign } from '../../campaign/store'

let made = 0

/** Its id starts from the revision, so that it is never that of a group which was once in the same encounter. */
const newGroup = (fields: Partial<PreparedGroup>) =>
  preparedGroupSchema.parse({ id: useCampaign().records.revision * IDS_PER_COMMAND + ++made, ...fields })

export const groupOf = (candidate: Candidate, wanted: Wanted) => newGroup(groupFor(candidate, wanted))

/** A name typed in haste, all in lower case, gets its capital: the players will see it. */
export const madeUpName = (typed: string) => (typed === typed.toLowerCase() ? capitalised(typed) : typed)

export const madeUp = (wanted: Wanted, sheet: PreparedGroup['sheet']) =>
  newGroup({ name: madeUpName(wanted.name), sheet, ...asWanted(wanted) })

/** More of a template that is already there, and unchanged, go on its line. */
export function withGroup(groups: PreparedGroup[], added: PreparedGroup): PreparedGroup[] {
  const apartFromCount = (group: PreparedGroup) =>
    JSON.stringify(preparedGroupSchema.parse({ ...group, id: 1, count: 1 }))
  const same = groups.find((group) => added.template !== null && apartFromCount(group) === apartFromCount(added))
  if (!same) return [...groups, added]
  return groups.map((group) =>
    group === same ? { ...group, count: Math.min(LIMITS.combatants, group.count + added.count) } : group,
  )
}

export const namedIn = (groups: PreparedGroup[]) => groups.flatMap(({ who }) => who ?? [])
