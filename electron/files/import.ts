import { hash } from 'node:crypto'
import type { Draft } from '@shared/engine/characters'
import { lookAhead } from '@shared/engine/look-ahead'
import type { Id } from '@shared/engine/records'
import { Refusal, refuse } from '@shared/engine/refusal'
import { draftOf, previewEntry } from '@shared/files/entries'
import { matchArrivals } from '@shared/files/matching'
import { readOwnCharacters } from '@shared/files/own-characters'
import { PROFILE_OF_ROLE, usualChoice, whyTooLarge } from '@shared/files/preview'
import type { Choice, ImportPreview, Role } from '@shared/files/preview'
import { readText } from '@shared/files/read-text'
import { checkCount, orRefusal, type Contents, type Destination } from '@shared/files/reading'
import type { Arrival } from '@shared/files/rules'
import { GAMES } from '@shared/rules/games'
import type { RuleSet } from '@shared/rules/rule-set'
import type { Game } from '../service/moves'
import type { OpenCampaign } from '../service/open-campaign'
import { command } from '../service/write-path'
import type { Change } from '../storage/changes'
import { keepPortrait, portraitIn, type Portrait } from '../storage/portraits'
import { knownIn } from './known'
import { isDatabase, readOtherCampaign } from './other-campaign'
import { eachWithProgress, type Progress } from './progress'

export interface GivenFile {
  name: string
  bytes: Buffer
}

async function destinationOf({ rules, record }: OpenCampaign): Promise<Destination> {
  const reader = async (game: RuleSet) => ({ rules: game, files: await game.files() })
  const others = await Promise.all(GAMES.filter(({ id }) => id !== rules.id).map(reader))
  return { ...(await reader(rules)), minute: record.minute, others }
}

/** Files that have been read and tried out on a campaign, and wait for the GM's word. */
export class PendingImport {
  readonly preview: ImportPreview = { entries: [], problems: [], notes: [] }
  /** One for each of the preview's entries. */
  private readonly accepted: { arrival: Arrival; match: Id | null }[] = []
  private readonly portraits = new Map<string, Portrait>()

  private constructor(private readonly campaign: OpenCampaign) {}

  static async read(campaign: OpenCampaign, given: GivenFile[], progress: Progress): Promise<PendingImport> {
    const tooLarge = whyTooLarge(given.map(({ name, bytes }) => ({ name, size: bytes.length })))
    if (tooLarge) refuse(tooLarge)
    const pending = new PendingImport(campaign)
    const into = await destinationOf(campaign)
    const found: { file: string; arrival: Arrival }[] = []
    const seen = new Set<string>()

    await eachWithProgress('Reading files', given, progress, ({ name, bytes }) => {
      const digest = hash('sha256', bytes)
      if (seen.has(digest))
        return void pending.preview.notes.push(`${name} is the same as another of these files, and is left out.`)
      seen.add(digest)
      const contents = orRefusal(() => pending.contentsOf(bytes, into))
      if (contents instanceof Refusal) return void pending.preview.problems.push(`${name}: ${contents.message}`)
      checkCount(found.length + contents.arrivals.length)
      if (!contents.arrivals.length) pending.preview.problems.push(`${name}: There are no characters in it.`)
      pending.preview.notes.push(...contents.notes.map((note) => `${name}: ${note}`))
      found.push(...contents.arrivals.map((arrival) => ({ file: name, arrival })))
    })

    const { file, rules, record } = campaign
    const arrivals = found.map(({ arrival }) => arrival)
    const matches = matchArrivals(arrivals, knownIn(file), record.uuid)
    await eachWithProgress('Checking characters', found, progress, ({ file: from, arrival }, i) => {
      const match = matches[i] ?? null
      const { refusal } = lookAhead(rules, file.source, (world) => {
        pending.preview.entries.push(previewEntry(world, into.files, arrival, match))
        pending.accepted.push({ arrival, match })
      })
      const where = [from, arrival.place, arrival.name.slice(0, 60)].filter(Boolean).join(', ')
      if (refusal) pending.preview.problems.push(`${where}: ${refusal}`)
    })
    return pending
  }

  private contentsOf(bytes: Buffer, into: Destination): Contents {
    const other = isDatabase(bytes) ? readOtherCampaign(bytes) : null
    for (const portrait of other?.portraits ?? []) this.portraits.set(portrait.hash, portrait)
    const { arrivals, notes } = other ? readOwnCharacters(other.json, into) : readText(bytes, into)
    return { arrivals: arrivals.map((arrival) => this.withPortraitAtHand(arrival)), notes }
  }

  /** A record holds only its portrait's hash, which is of no use without the picture. */
  private withPortraitAtHand(arrival: Arrival): Arrival {
    return {
      ...arrival,
      read: (before, note) => {
        const { portrait, ...draft } = arrival.read(before, note)
        if (typeof portrait !== 'string') return draft
        if (this.portraits.has(portrait) || portraitIn(this.campaign.file, portrait)) return { ...draft, portrait }
        note('The portrait is not in the file.')
        return draft
      },
    }
  }

  choices(given: Choice[]): Choice[] {
    return this.preview.entries.map((entry, i) => given[i] ?? usualChoice(entry))
  }

  /** One command, and so one undo step. Updates go on top of each character as she now is. */
  write(game: Game, choices: Choice[], roles: (Role | null)[]): Change[] {
    const characters = this.accepted.flatMap(({ arrival, match }, i): { who: Id | null; draft: Draft }[] => {
      const role = roles[i]
      if (choices[i] === 'skip') return []
      if (choices[i] === 'add')
        return [{ who: null, draft: { ...draftOf(arrival, null), ...(role && PROFILE_OF_ROLE[role]) } }]
      const before = game.file.read('characters', match ?? 0) ?? refuse(`${arrival.name} is not in this campaign.`)
      return [{ who: before.id, draft: draftOf(arrival, before) }]
    })
    for (const { draft } of characters) {
      const portrait = this.portraits.get(String(draft.portrait))
      if (portrait) draft.portrait = keepPortrait(game.file, portrait)
    }
    if (!characters.length) refuse('There is nothing to import.')
    return command(game, { name: 'importCharacters', input: { characters }, rulings: {} })
  }
}
