import { LIMITS } from '@shared/engine/limits'
import { capitalised } from '@shared/engine/phrase'
import { IDS_PER_COMMAND } from '@shared/engine/records'
import { preparedGroupSchema, type PreparedGroup } from '@shared/roster/prepared-encounter'
import type { Wanted } from '@shared/roster/search'
import { useCampaign } from '../../campaign/store'
import type { Candidate } from '../starter-bestiary'

let made = 0

/** Its id starts from the revision, so that it is never that of a group which was once in the same encounter. */
const newGroup = (fields: Partial<PreparedGroup>) =>
  preparedGroupSchema.parse({ id: useCampaign().records.revision * IDS_PER_COMMAND + ++made, ...fields })

export function groupOf({ id, name, kind, side, minion, concealed, sheet }: Candidate, count: number): PreparedGroup {
  if (sheet) return newGroup({ name, side, count, minion, sheet })
  return newGroup({
    label: name,
    side,
    ...(kind === 'template' ? { template: id, count, minion } : { who: id, concealed }),
  })
}

/** A name typed in haste, all in lower case, gets its capital: the players will see it. */
export const madeUpName = (typed: string) => (typed === typed.toLowerCase() ? capitalised(typed) : typed)

export const madeUp = ({ name, count }: Wanted, sheet: PreparedGroup['sheet']) =>
  newGroup({ name: madeUpName(name), count, sheet })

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
