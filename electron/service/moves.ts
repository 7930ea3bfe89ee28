import { findCommand } from '@shared/api/all-commands'
import { runCommand } from '@shared/api/command'
import { bookkeeping, journalLines } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import { RealTable, type Chance, type Hands } from '@shared/engine/real-table'
import { ONLY, type Id } from '@shared/engine/records'
import { World, type RecordSet } from '@shared/engine/world'
import { applyHindsight } from '@shared/journal/hindsight'
import { injuryWritten } from '@shared/roster/written-injuries'
import type { RuleSet } from '@shared/rules/rule-set'
import type { CampaignFile, Change, Rows } from '../storage/campaign-file'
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

/** Writes a world's changed records and its journal lines. */
export function writeWorld(file: CampaignFile, world: World): Change[] {
  const changesIn = (table: keyof Rows, records: RecordSet<{ id: Id }>): Change[] =>
    [...records.changed]
      .map(([id, record]) => ({ table, id, before: file.image(table, id), after: record && JSON.stringify(record) }))
      .filter(({ before, after }) => before !== after)

  const changes = [
    ...changesIn('campaign', world.campaigns),
    ...changesIn('characters', world.characters),
    ...changesIn('encounters', world.encounters),
    ...changesIn('prepared', world.prepared),
    ...changesIn('plans', world.plans),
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

export function playMove(file: CampaignFile, world: World, move: Move): PlayedMove {
  applyHindsight(world)
  const label = runCommand(world, findCommand(world.rules, move.name), move.input)
  // Injuries written by hand are noted beside the line for the edit or the import, and not in its place.
  if (world.reports.every((report) => isOutcome(injuryWritten, report)))
    world.report(bookkeeping, { label, who: [...world.characters.changed.keys()] })
  return { ...move, label, changes: writeWorld(file, world) }
}
