import { randomInt, randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { HOUR } from '@shared/engine/clock'
import type { Chance } from '@shared/engine/real-table'
import { ONLY, type Campaign } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { chanceFrom } from '@shared/engine/seeded-table'
import { settleTurn } from '@shared/engine/turns'
import type { World } from '@shared/engine/world'
import { ruleSet } from '@shared/rules/games'
import type { RuleSet } from '@shared/rules/rule-set'
import { CampaignFile, type Change } from '../storage/campaign-file'
import { createDatabase, openDatabase } from '../storage/database'
import { worldFor, writeWorld, type Game } from './moves'

export const fairChance = chanceFrom((bound) => randomInt(bound))

/** A campaign file with its rules. Every write to it goes through `write`. */
export class OpenCampaign implements Game {
  readonly rules: RuleSet

  private constructor(
    readonly file: CampaignFile,
    readonly chance: Chance,
  ) {
    this.rules = ruleSet(this.record.rules)
  }

  static open(at: string, chance = fairChance): OpenCampaign {
    if (!fs.existsSync(at)) refuse(`There is no campaign at ${at}.`)
    return new OpenCampaign(new CampaignFile(at, openDatabase(at)), chance)
  }

  /** `fill` is what the campaign starts with, and cannot be undone. */
  static create(
    at: string,
    name: string,
    rules: RuleSet,
    chance = fairChance,
    fill?: (world: World) => void,
  ): OpenCampaign {
    if (fs.existsSync(at)) refuse(`There is already a file at ${at}.`)
    fs.mkdirSync(path.dirname(at), { recursive: true })
    const file = new CampaignFile(at, createDatabase(at))
    file.transaction(() => {
      const world = worldFor({ file, rules, chance }, { serial: 1, tape: {} }, true)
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
    })
    return new OpenCampaign(file, chance)
  }

  get record(): Campaign {
    return this.file.read('campaign', ONLY) ?? refuse(`${this.file.path} holds no campaign.`)
  }

  /** Runs one of write-path.ts's functions as one transaction. */
  write(change: (game: Game) => Change[]): Change[] {
    return this.file.transaction(() => change(this))
  }

  close(): void {
    this.file.close()
  }
}
