import { randomInt, randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { Backup } from '@shared/api/calls/backups'
import { HOUR } from '@shared/engine/clock'
import type { Chance } from '@shared/engine/dice/real-table'
import { chanceFrom } from '@shared/engine/dice/seeded-table'
import { settleTurn } from '@shared/engine/fight/turns'
import { ONLY, type Campaign } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import type { World } from '@shared/engine/world'
import { GAMES } from '@shared/rules/games'
import { Backups } from '../storage/backups'
import { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import { createDatabase, openDatabase } from '../storage/database'
import { asFault, FileFault, onFile } from '../storage/faults'
import { FileGuard } from '../storage/file-guard'
import { RecentWrites } from '../storage/recent-writes'
import { tidy } from '../storage/tidy'
import { clearDrafts } from '../storage/whole-file'
import { dataFolder } from './data-folder'
import { worldFor, writeWorld, type PlayContext } from './play'

export const fairChance = chanceFrom((bound) => randomInt(bound))

function begin(game: PlayContext, name: string, fill?: (world: World) => void): void {
  const { file, rules } = game
  const world = worldFor(game, { commandId: 1, inputLog: {} }, true)
  world.campaigns.save({
    id: ONLY,
    uuid: randomUUID(),
    rules: rules.id,
    name,
    minute: 8 * HOUR,
    firstDate: null,
    encounter: null,
    paused: [],
    evening: 0,
    dice: { mode: 'app', kinds: {}, realDeck: false },
    holdCards: false,
    settings: rules.settings.parse({}),
    props: rules.props.parse({}),
  })
  fill?.(world)
  settleTurn(world)
  writeWorld(file, world)
  file.advance(null)
}

export function recordIn(file: CampaignFile): Campaign {
  const record = file.read('campaign', ONLY)
  if (!record) throw new FileFault('damaged', file.path)
  return record
}

export function rulesIn(file: CampaignFile): RuleSet {
  const { rules } = recordIn(file)
  const game = GAMES.find(({ id }) => id === rules)
  if (!game) throw new FileFault('newer', file.path)
  return game
}

const connect = (at: string, backups: Backups) => openDatabase(at, (db) => backups.takeAtOnce(db, 'migration'))

/** All that printing, exporting and reading an import need of a campaign. */
export type CampaignToRead = Pick<OpenCampaign, 'file' | 'rules' | 'record'>

/** A campaign file with its rules. Every write to it goes through `write`. */
export class OpenCampaign implements PlayContext {
  rules: RuleSet
  readonly recent: RecentWrites
  /** Set if the latest change by another program was to put another copy in the file's place, with what that replaced. */
  replaced: { keptAs: Backup | undefined } | null = null
  private readonly guard: FileGuard
  private rescued = false

  private constructor(
    readonly file: CampaignFile,
    readonly chance: Chance,
    private readonly backups: Backups,
  ) {
    this.rules = rulesIn(file)
    this.recent = new RecentWrites(file.path, backups)
    this.guard = new FileGuard(file, {
      open: () => connect(file.path, backups),
      lost: () => this.rescue(),
      reopened: (mark) => {
        if (!file.followsFrom(mark)) {
          this.recent.rescue()
          this.replaced = { keptAs: backups.at(file.path).find((backup) => backup.mark === mark) }
        } else if (file.mark !== mark) this.replaced = null
        this.rules = rulesIn(file)
        this.rescued = false
      },
    })
  }

  static open(at: string, chance = fairChance, backups = new Backups(dataFolder())): OpenCampaign {
    clearDrafts(path.dirname(at))
    const file = new CampaignFile(at, connect(at, backups))
    try {
      return new OpenCampaign(file, chance, backups)
    } catch (problem) {
      file.close()
      throw problem instanceof SyntaxError ? new FileFault('damaged', at) : asFault(problem, at)
    }
  }

  /** `fill` is what the campaign starts with, and cannot be undone. */
  static create(
    at: string,
    name: string,
    rules: RuleSet,
    chance = fairChance,
    fill?: (world: World) => void,
    backups = new Backups(dataFolder()),
  ): OpenCampaign {
    if (fs.existsSync(at)) refuse(`There is already a file at ${at}.`)
    onFile(at, () => {
      fs.mkdirSync(path.dirname(at), { recursive: true })
      fs.writeFileSync(at, '', { flag: 'wx' })
    })
    let file: CampaignFile | undefined
    try {
      const made = (file = new CampaignFile(at, createDatabase(at)))
      made.transaction(() => begin({ file: made, rules, chance }, name, fill))
      return new OpenCampaign(made, chance, backups)
    } catch (problem) {
      file?.close()
      fs.rmSync(at, { force: true })
      throw asFault(problem, at)
    }
  }

  /** The connection may be all that is left of the latest changes. On a drive that has gone, not even that is. */
  private rescue(): void {
    if (this.rescued) return
    this.rescued = true
    try {
      this.backups.takeAtOnce(this.file.db, 'replaced')
    } catch (problem) {
      if (!(asFault(problem, this.file.path) instanceof FileFault)) throw problem
    }
  }

  get record(): Campaign {
    return recordIn(this.file)
  }

  /** Rises whenever another program turns out to have changed the file. */
  get generation(): number {
    return this.guard.generation
  }

  /** Follows whatever another program has done to the file, or throws the `FileFault` that says why it cannot. */
  catchUp(): void {
    this.guard.catchUp()
  }

  /** Runs one of write-path.ts's functions as one transaction. */
  write(change: (game: PlayContext) => Change[]): Change[] {
    const { file } = this
    const { from, changes, writes, to } = this.guard.write(() => {
      const from = file.mark
      const [changes, writes] = file.recording(() => change(this))
      return { from, changes, writes, to: file.mark }
    })
    this.recent.add(from, writes, to)
    this.replaced = null
    return changes
  }

  /** Frees the room of what is no longer needed, unless the file cannot be written just now. */
  tidy(): void {
    try {
      this.catchUp()
      tidy(this.file)
    } catch (problem) {
      if (!(asFault(problem, this.file.path) instanceof FileFault)) throw problem
    }
  }

  close(): void {
    this.file.close()
  }
}
