import * as calls from '@shared/api/calls/roster'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { inRosterOrder, type RosterEntry } from '@shared/roster/roster-entry'
import { searchRoster } from '@shared/roster/search'
import type { CampaignFile } from '../../storage/campaign-file'
import { handle } from '../handler'

// An ally who was made for one fight stays with the party, and so is listed too.
const ROSTER = `
  SELECT json_group_array(json_object(
    'id', id, 'name', name, 'kind', kind, 'side', side, 'archived', json(iif(archived, 'true', 'false')),
    'tags', json(tags), 'player', player, 'portrait', portrait,
    'minion', data -> 'minion', 'concealed', data -> 'concealed',
    'dead', json(iif(data ->> '$.state.dead' IS NULL, 'false', 'true'))
  ))
  FROM characters WHERE kind <> 'extra' OR side IN ('party', 'ally')`

const PAST_FIGHTS = `
  SELECT json_group_array(json_object(
    'id', id, 'name', data ->> 'name', 'minute', data ->> 'minute', 'round', data ->> 'round'
  ) ORDER BY id DESC)
  FROM encounters WHERE data ->> 'status' = 'ended'`

export const rosterOf = (file: CampaignFile): RosterEntry[] => JSON.parse(file.text(ROSTER) ?? '[]')

export const preparedIn = (file: CampaignFile) =>
  file.ids('SELECT id FROM prepared ORDER BY id').flatMap((id) => file.read('prepared', id) ?? [])

/** `ids` has one more than `count` when there are more to be had. */
const linesOf = (file: CampaignFile, ids: Id[], count: number): calls.SomeLines => ({
  lines: ids.slice(0, count).flatMap((id) => file.read('journal', id) ?? []),
  more: ids.length > count,
})

export const handlers = [
  handle(calls.listRoster, ({ campaign: { file } }) => inRosterOrder(rosterOf(file))),

  handle(calls.findCharacters, ({ campaign: { file } }, { query, limit }) =>
    searchRoster(rosterOf(file), query).slice(0, limit),
  ),

  handle(calls.readMedicalHistory, ({ campaign: { file } }, { who, count }) => {
    const ids = file.ids(
      'SELECT rowid FROM journal_search WHERE journal_search MATCH ? ORDER BY rowid DESC LIMIT ?',
      `who : ${who} AND kind : (harm OR card OR healing)`,
      count + 1,
    )
    return linesOf(file, ids, count)
  }),

  handle(calls.listPrepared, ({ campaign: { file } }) => preparedIn(file)),

  handle(calls.listPastFights, ({ campaign: { file } }) => JSON.parse(file.text(PAST_FIGHTS) ?? '[]')),

  handle(calls.readPastFight, ({ campaign: { file } }, { id, count }) => {
    const encounter = file.read('encounters', id) ?? refuse('That encounter is not in this campaign.')
    const ids = file.ids(
      'SELECT id FROM journal INDEXED BY journal_by_encounter WHERE encounter = ? AND NOT quiet ORDER BY id LIMIT ?',
      id,
      count + 1,
    )
    return { encounter, ...linesOf(file, ids, count) }
  }),
]
