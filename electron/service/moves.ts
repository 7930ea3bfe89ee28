import { findCommand } from '@shared/api/all-commands'
import { runCommand } from '@shared/api/command'
import { passTurn } from '@shared/api/commands/turns'
import { checkStates } from '@shared/engine/characters'
import { bookkeeping, journalLines } from '@shared/engine/journal'
import { lookAhead } from '@shared/engine/look-ahead'
import { RealTable, type Chance, type Hands } from '@shared/engine/real-table'
import { ONLY, type Id, type Records } from '@shared/engine/records'
import { World, type RecordSet } from '@shared/engine/world'
import { applyHindsight } from '@shared/journal/hindsight'
import type { RuleSet } from '@shared/rules/rule-set'
import type { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import type { Move, PlayedMove } from '../storage/history'

export interface Game {
  file: CampaignFile
  rules: RuleSet
  chance: Chance
}

/** With Players roll, a party member makes the kinds of roll that are hers, unless the GM runs her. */
function handsAt({ file, rules }: Game, appRollsAll: boolean): Hands {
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

/** Whatever is rolled in this world is recorded on the move's tape. */
export function worldFor(game: Game, move: Pick<Move, 'serial' | 'tape'>, appRollsAll: boolean): World {
  const table = new RealTable(move.tape, game.chance, handsAt(game, appRollsAll))
  return new World(game.rules, game.file.source, table, move.serial)
}

/** The campaign as it stands, to ask questions of. */
export const worldToRead = ({ rules, file }: Game): World => lookAhead(rules, file.source, () => {}).world

/** Records are never altered in place, so a field that is the same object is unchanged. */
const differOnlyInState = (before: object, after: object) =>
  Object.entries(after).every(([field, value]) => field === 'state' || value === Reflect.get(before, field))

function changesIn(file: CampaignFile, table: keyof Records, records: RecordSet<{ id: Id }>): Change[] {
  return [...records.changed].flatMap(([id, record]) => {
    const change = { table, id, before: file.image(table, id), after: record && JSON.stringify(record) }
    if (change.before === change.after) return []
    const original = table === 'characters' && records.original(id)
    return original && record && differOnlyInState(original, record) ? { ...change, stateOnly: true } : change
  })
}

/** Writes a world's changed records and its journal lines. */
export function writeWorld(file: CampaignFile, world: World): Change[] {
  const changes = [
    ...changesIn(file, 'campaign', world.campaigns),
    ...changesIn(file, 'characters', world.characters),
    ...changesIn(file, 'encounters', world.encounters),
    ...changesIn(file, 'prepared', world.prepared),
    ...changesIn(file, 'plans', world.plans),
    ...changesIn(file, 'imports', world.imports),
    ...changesIn(file, 'journal', world.journal),
    ...journalLines(world).map((line): Change => ({
      table: 'journal',
      id: line.id,
      before: null,
      after: JSON.stringify(line),
    })),
  ]
  file.apply(changes)
  return changes
}

/** What is left of a move that no longer happens: the turn still passes as it did, on the same dice. */
export const standInFor = ({ serial, tape }: Pick<Move, 'serial' | 'tape'>): Move => ({
  serial,
  name: passTurn.name,
  input: {},
  tape,
})

export function playMove(file: CampaignFile, world: World, move: Move): PlayedMove {
  applyHindsight(world)
  const label = runCommand(world, findCommand(world.rules, move.name), move.input)
  checkStates(world)
  if (move.name !== passTurn.name && world.reports.every(({ kind }) => kind.incidental))
    world.report(bookkeeping, { label, who: [...world.characters.changed.keys()] })
  return { ...move, label, changes: writeWorld(file, world) }
}
