import { findCommand } from '@shared/api/all-commands'
import { passTurn } from '@shared/api/commands/turns'
import { checkStates } from '@shared/engine/characters'
import { runCommand } from '@shared/engine/command'
import { RealTable, type Chance, type WhoRolls } from '@shared/engine/dice/real-table'
import { sum } from '@shared/engine/dice/table'
import { bookkeeping, journalLines } from '@shared/engine/journal'
import { runPreview } from '@shared/engine/preview'
import { ONLY, type Character, type Id, type Records } from '@shared/engine/records'
import { withCommas } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import { World, type RecordSet } from '@shared/engine/world'
import { amendCharacters } from '@shared/journal/amendment'
import type { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import type { RecordedCommand, PlayedCommand } from '../storage/history'
import { rowOfLine } from '../storage/journal-rows'

export interface PlayContext {
  file: CampaignFile
  rules: RuleSet
  chance: Chance
}

/** With Players roll, a party member's player makes the players' kinds of roll, unless the GM runs that character. */
function whoRollsIn({ file, rules }: PlayContext, appRollsAll: boolean): WhoRolls {
  const settings = appRollsAll ? undefined : file.read('campaign', ONLY)?.dice
  return {
    roll({ who, purpose }) {
      if (settings?.mode !== 'players' || !(settings.kinds[purpose] ?? rules.rolls[purpose]?.players)) return false
      const roller = file.read('characters', who)
      return roller?.side === 'party' && !roller.gmRun
    },
    flip: () => settings?.realDeck ?? false,
  }
}

/** Whatever is rolled in this world is recorded on the command's input log. */
export function worldFor(
  context: PlayContext,
  recorded: Pick<RecordedCommand, 'commandId' | 'inputLog'>,
  appRollsAll: boolean,
): World {
  const table = new RealTable(recorded.inputLog, context.chance, whoRollsIn(context, appRollsAll))
  return new World(context.rules, context.file.source, table, recorded.commandId)
}

/** The campaign as it stands, to ask questions of. */
export const worldToRead = ({ rules, file }: Omit<PlayContext, 'chance'>): World =>
  runPreview(rules, file.source, () => {}).world

/** Records are never altered in place, so a field that is the same object is unchanged. */
const differOnlyInState = (before: Character, after: Character) =>
  Object.keys({ ...before, ...after }).every(
    (field) => field === 'state' || Reflect.get(after, field) === Reflect.get(before, field),
  )

function changesIn(file: CampaignFile, table: keyof Records, records: RecordSet<{ id: Id }>): Change[] {
  return [...records.changed]
    .map(([id, record]) => ({ table, id, before: file.image(table, id), after: record && JSON.stringify(record) }))
    .filter(({ before, after }) => before !== after)
}

function withStates({ characters }: World, change: Change): Change {
  const [before, after] = [characters.original(change.id), characters.find(change.id)]
  if (!before || !after || !differOnlyInState(before, after)) return change
  return { ...change, states: [JSON.stringify(before.state), JSON.stringify(after.state)] }
}

/** Writes a world's changed records and its journal lines. */
export function writeWorld(file: CampaignFile, world: World): Change[] {
  const changes = [
    ...changesIn(file, 'campaign', world.campaigns),
    ...changesIn(file, 'characters', world.characters).map((change) => withStates(world, change)),
    ...changesIn(file, 'encounters', world.encounters),
    ...changesIn(file, 'prepared', world.prepared),
    ...changesIn(file, 'plans', world.plans),
    ...changesIn(file, 'imports', world.imports),
    ...changesIn(file, 'library', world.library),
    ...changesIn(file, 'journal', world.journal),
    ...journalLines(world).map((line): Change => ({
      table: 'journal',
      id: line.id,
      before: null,
      after: rowOfLine(line),
    })),
  ]
  file.apply(changes)
  return changes
}

/** What is left of a command that no longer happens: the turn still passes as it did, on the same dice. */
export const standInFor = ({
  commandId,
  inputLog,
}: Pick<RecordedCommand, 'commandId' | 'inputLog'>): RecordedCommand => ({
  commandId,
  name: passTurn.name,
  input: {},
  inputLog,
})

/** A larger roster could be exported, but not imported again. It is counted only by a command that adds to it. */
function checkRosterSize(file: CampaignFile, { characters }: World): void {
  const inRoster = (character?: Character | null) => Number(character ? character.kind !== 'extra' : false)
  const added = sum([...characters.changed].map(([id, now]) => inRoster(now) - inRoster(characters.original(id))))
  if (added <= 0) return
  const [size = 0] = file.ids(`SELECT count(*) FROM characters WHERE kind IN ('named', 'template')`)
  if (size + added <= LIMITS.importedCharacters) return
  refuse(
    `A roster holds at most ${withCommas(LIMITS.importedCharacters)} characters, the bestiary and the archive included.`,
  )
}

export function playCommand(file: CampaignFile, world: World, recorded: RecordedCommand): PlayedCommand {
  amendCharacters(world)
  const label = runCommand(world, findCommand(world.rules, recorded.name), recorded.input)
  checkStates(world)
  checkRosterSize(file, world)
  if (recorded.name !== passTurn.name && world.reports.every(({ kind }) => kind.incidental))
    world.report(bookkeeping, { label, who: [...world.characters.changed.keys()] })
  return { ...recorded, label, changes: writeWorld(file, world) }
}
