import { FEED_LENGTH, LONGEST_FEED, type Update } from '@shared/api/updates'
import { commandIdOf, IDS_PER_COMMAND, ONLY, type Id, type Records } from '@shared/engine/records'
import type { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import { labelOf } from '../storage/history'
import { appliedIntents } from '../storage/intents'
import { pendingIn } from './batch'

const FEED = 'SELECT id FROM journal INDEXED BY feed WHERE NOT quiet AND id >= ? ORDER BY id DESC LIMIT ?'

/** The newest lines, and more if the last command wrote more, so that each of its rolls can be amended. */
function feedIds(file: CampaignFile): Id[] {
  const newest = file.ids(FEED, 0, FEED_LENGTH)
  const commandStart = commandIdOf(newest[0] ?? 0) * IDS_PER_COMMAND
  const isCutShort = newest.length === FEED_LENGTH && newest.every((id) => id >= commandStart)
  return isCutShort ? file.ids(FEED, commandStart, LONGEST_FEED) : newest
}

/** As JSON text, for each character of whom nothing else has changed. */
function latestStates(changes: Change[]): Map<Id, string | undefined> {
  const latest = new Map<Id, string | undefined>()
  for (const { table, id, states } of changes) {
    if (table === 'characters' && (latest.get(id) || !latest.has(id))) latest.set(id, states?.[1])
  }
  return latest
}

/** Knows what one page holds, so that it is sent only what it lacks. */
export class PageCache {
  private encounter: Id | null = null
  private characters = new Set<Id>()
  private medics: Id[] = []
  private lines = new Set<Id>()

  /** With no `changes`, the update is everything. */
  update(file: CampaignFile, changes: Change[] | null): Update {
    const whole = changes === null
    const touched = new Set(changes?.map(({ table, id }) => `${table} ${id}`))
    const changed = (table: keyof Records, id: Id) => whole || touched.has(`${table} ${id}`)
    const lacking = (table: keyof Records, wanted: Set<Id>, held: Set<Id>) =>
      [...wanted].filter((id) => changed(table, id) || !held.has(id))
    const gone = (held: Set<Id>, wanted: Set<Id>) => (whole ? [] : [...held].filter((id) => !wanted.has(id)))

    const campaign = file.read('campaign', ONLY)
    const running = campaign?.encounter ?? null
    const encounter = running === null ? null : file.read('encounters', running)
    const plan = changed('plans', ONLY) ? (file.read('plans', ONLY) ?? null) : undefined
    if (plan !== undefined) this.medics = plan?.outsiders.map(({ id }) => id) ?? []
    const characters = new Set([...file.source.party(), ...(encounter?.order ?? []), ...this.medics])
    const lines = new Set(feedIds(file))

    const due = lacking('characters', characters, this.characters)
    const states = latestStates(changes ?? [])
    const stateOf = (id: Id) => (this.characters.has(id) ? states.get(id) : undefined)
    const wasRemoved = (id: Id) => changed('characters', id) && file.image('characters', id) === null

    const update: Update = {
      whole,
      revision: file.revision,
      ...(whole && { applied: appliedIntents(file) }),
      ...(changed('campaign', ONLY) && { campaign }),
      ...((running !== this.encounter || changed('encounters', running ?? 0)) && { encounter }),
      ...(plan !== undefined && { plan }),
      ...(changed('library', ONLY) && { library: file.read('library', ONLY) ?? null }),
      characters: due.filter((id) => !stateOf(id)).flatMap((id) => file.read('characters', id) ?? []),
      states: due.flatMap((id) => {
        const state = stateOf(id)
        return state ? { id, state: JSON.parse(state) } : []
      }),
      charactersGone: [...gone(this.characters, characters), ...this.medics.filter(wasRemoved)],
      lines: lacking('journal', lines, this.lines).flatMap((id) => file.read('journal', id) ?? []),
      linesGone: gone(this.lines, lines),
      undo: labelOf(file, 'undo'),
      redo: labelOf(file, 'redo'),
      question: pendingIn(file)?.question ?? null,
    }
    this.encounter = running
    this.characters = characters
    this.lines = lines
    return update
  }
}
