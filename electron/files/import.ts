import { hash } from 'node:crypto'
import type { z } from 'zod'
import type { importCharacters } from '@shared/api/commands/imports'
import { runPreview } from '@shared/engine/preview'
import { orRefusal, Refusal, refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import { entryOf, newcomerDraft, previewEntry, updateOf, type Entry } from '@shared/files/entries'
import { matchEntries, newerExports, type Match } from '@shared/files/matching'
import { readOwnCharacters } from '@shared/files/own-characters'
import { PROFILE_OF_ROLE, tally, usualChoice, whyTooLarge } from '@shared/files/preview'
import type { Choice, ImportPreview, Role } from '@shared/files/preview'
import { readText, readWorksheets, type Worksheet } from '@shared/files/read-text'
import { checkCount, type Contents, type Destination } from '@shared/files/reading'
import type { ImportedCharacter } from '@shared/files/rules'
import { GAMES } from '@shared/rules/games'
import type { CampaignToRead } from '../service/open-campaign'
import type { CampaignFile } from '../storage/campaign-file'
import { portraitIn, type Portrait } from '../storage/portraits'
import { importRecordsIn, knownIn } from './known'
import { isDatabase, readOtherCampaign } from './other-campaign'
import { eachWithProgress, type Progress } from './progress'
import { isWorkbook, worksheetsIn } from './workbook'

export interface GivenFile {
  name: string
  bytes: Buffer
  /** In milliseconds since 1970. */
  modified?: number
}

/** What the command line says before it has seen the preview. */
interface Wishes {
  as?: Role
  preferFile?: boolean
}

type Imported = z.input<typeof importCharacters.input>['characters'][number]

/** Each list goes with the preview's entries. Where it has nothing, the preview's own stands. */
export interface Decisions {
  choices: Choice[]
  roles?: (Role | null)[]
  taken?: string[][]
}

export type ImportPlan = ReturnType<PendingImport['plan']>

interface Found {
  source: GivenFile
  arrival: ImportedCharacter
}

async function destinationOf({ rules, record }: CampaignToRead): Promise<Destination> {
  const reader = async (game: RuleSet) => ({ rules: game, files: await game.files() })
  const others = await Promise.all(GAMES.filter(({ id }) => id !== rules.id).map(reader))
  return { ...(await reader(rules)), uuid: record.uuid, minute: record.minute, others }
}

/** Files that have been read and tried out on a campaign, and wait for the GM's word. */
export class PendingImport {
  readonly preview: ImportPreview = { entries: [], problems: [], notes: [] }
  /** One for each of the preview's entries. */
  private readonly accepted: { entry: Entry; match: Match | null }[] = []
  private readonly portraits = new Map<string, Portrait>()

  private constructor(
    private readonly campaign: CampaignToRead,
    private readonly into: Destination,
    private readonly wishes: Wishes,
  ) {}

  static async read(campaign: CampaignToRead, given: GivenFile[], progress: Progress, wishes: Wishes = {}) {
    const tooLarge = whyTooLarge(given.map(({ name, bytes }) => ({ name, size: bytes.length })))
    if (tooLarge) refuse(tooLarge)
    const pending = new PendingImport(campaign, await destinationOf(campaign), wishes)
    pending.check(await pending.arrivalsIn(given, progress), progress)
    return pending
  }

  private async arrivalsIn(given: GivenFile[], progress: Progress): Promise<Found[]> {
    const { notes, problems } = this.preview
    const workbooks = new Map<GivenFile, Worksheet[] | Refusal>()
    for (const source of given) if (isWorkbook(source.bytes)) workbooks.set(source, await worksheetsIn(source.bytes))

    const found: Found[] = []
    const seen = new Set<string>()
    eachWithProgress('Reading files', given, progress, (source) => {
      const { name, bytes } = source
      const digest = hash('sha256', bytes)
      if (seen.has(digest)) return void notes.push(`${name} is the same as another of these files, and is left out.`)
      seen.add(digest)
      const sheets = workbooks.get(source)
      const contents = sheets instanceof Refusal ? sheets : orRefusal(() => this.contentsOf(source, sheets))
      if (contents instanceof Refusal) return void problems.push(`${name}: ${contents.message}`)
      checkCount(found.length + contents.arrivals.length)
      if (!contents.arrivals.length) problems.push(`${name}: There are no characters in it.`)
      notes.push(...contents.notes.map((note) => `${name}: ${note}`))
      found.push(...contents.arrivals.map((arrival) => ({ source, arrival })))
    })
    return found
  }

  private check(found: Found[], progress: Progress): void {
    const { entries, notes, problems } = this.preview
    const complain = ({ source, arrival }: Found, reason: string) =>
      problems.push(`${[source.name, arrival.place, arrival.name.slice(0, 60)].filter(Boolean).join(', ')}: ${reason}`)

    const read: (Found & { entry: Entry })[] = []
    eachWithProgress('Reading characters', found, progress, (one) => {
      const entry = orRefusal(() => entryOf(one.arrival))
      if (entry instanceof Refusal) complain(one, entry.message)
      else read.push({ ...one, entry })
    })
    const newer = newerExports(read)
    for (const [{ source, arrival }, newest] of newer)
      notes.push(`${source.name}: ${arrival.name} is also in ${newest.source.name}, which is used instead.`)
    const wanted = read.filter((one) => !newer.has(one))

    const { file, rules } = this.campaign
    const { as, preferFile } = this.wishes
    const matches = matchEntries(
      wanted.map(({ entry }) => entry),
      knownIn(file),
      importRecordsIn(file),
      this.into.uuid,
      as && PROFILE_OF_ROLE[as].side,
    )
    eachWithProgress('Checking characters', wanted, progress, (one, i) => {
      const match = matches[i] ?? null
      const { refusal } = runPreview(rules, file.source, (world) => {
        entries.push(previewEntry(world, this.into, one.entry, match, preferFile ? 'all' : []))
        this.accepted.push({ entry: one.entry, match })
      })
      if (refusal) complain(one, refusal)
    })
  }

  private contentsOf({ name, bytes }: GivenFile, sheets?: Worksheet[]): Contents {
    if (sheets) return readWorksheets(name, sheets, this.into)
    const other = isDatabase(bytes) ? readOtherCampaign(bytes) : null
    for (const portrait of other?.portraits ?? []) this.portraits.set(portrait.hash, portrait)
    const { arrivals, notes } = other ? readOwnCharacters(other.json, this.into) : readText(name, bytes, this.into)
    return { arrivals: arrivals.map((arrival) => this.withPortraitAtHand(arrival)), notes }
  }

  /** A record holds only its portrait's hash, which is of no use without the picture. */
  private withPortraitAtHand(arrival: ImportedCharacter): ImportedCharacter {
    return {
      ...arrival,
      read: (note) => {
        const { portrait, ...draft } = arrival.read(note)
        if (typeof portrait !== 'string') return draft
        if (this.portraits.has(portrait) || portraitIn(this.campaign.file, portrait)) return { ...draft, portrait }
        note('The portrait is not in the file.')
        return draft
      },
    }
  }

  choices(given: Choice[], taken: string[][] = []): Choice[] {
    return this.preview.entries.map((entry, i) => given[i] ?? usualChoice(entry, taken[i]))
  }

  /** What to write. Updates are merged with each character as `file` now has them. */
  plan(file: CampaignFile, { choices: given, roles = [], taken = [] }: Decisions) {
    const choices = this.choices(given, taken)
    const { as, preferFile } = this.wishes
    const characters = this.accepted.flatMap(({ entry, match }, i): Imported[] => {
      const { arrival, brought } = entry
      const role = roles[i] ?? as
      if (choices[i] === 'skip') return []
      if (choices[i] === 'add')
        return [
          { who: null, draft: { ...newcomerDraft(this.into, entry), ...(role && PROFILE_OF_ROLE[role]) }, brought },
        ]
      const before = file.read('characters', match?.id ?? 0) ?? refuse(`${arrival.name} is not in this campaign.`)
      const files = file.read('imports', before.id)?.files ?? []
      const { draft } = updateOf(this.into, entry, before, files, preferFile ? 'all' : (taken[i] ?? []))
      return [{ who: before.id, draft, brought }]
    })
    const unchanged = this.accepted.flatMap(({ entry, match }, i) => {
      const shown = this.preview.entries[i]
      if (!match || !shown || choices[i] !== 'skip' || usualChoice(shown) !== 'skip') return []
      const unmerged = Boolean(shown.match?.conflicts.length)
      return file.image('characters', match.id) ? [{ who: match.id, brought: { ...entry.brought, unmerged } }] : []
    })
    if (!characters.length) refuse('There is nothing to import.')
    return { characters, unchanged, portraits: this.portraits, tally: tally(choices) }
  }
}
