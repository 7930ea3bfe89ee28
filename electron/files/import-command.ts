import fs from 'node:fs'
import path from 'node:path'
import { LIMITS } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'
import { listed } from '@shared/engine/text/phrase'
import { doneWords, tally, whyTooLarge, type Choice, type PreviewEntry, type Role } from '@shared/files/preview'
import { ruleSet } from '@shared/rules/games'
import { fairChance, OpenCampaign } from '../service/open-campaign'
import { onFile } from '../storage/faults'
import { PendingImport, type GivenFile } from './import'
import { backupsFor, openNamed, type CampaignOptions } from './named-campaign'
import { endProgress, oneLine, showProgress } from './terminal'
import { writeImport } from './write-import'

interface Options extends CampaignOptions {
  rules?: string
  as?: Role
  copies?: boolean
  preferFile?: boolean
  dryRun?: boolean
}

function readFiles(paths: string[]): GivenFile[] {
  const files = paths.map((at) => {
    const found = fs.existsSync(at) ? fs.statSync(at) : refuse(`There is no file at ${at}.`)
    return found.isFile()
      ? { at, name: path.basename(at), size: found.size, modified: found.mtimeMs }
      : refuse(`${at} is not a file.`)
  })
  const tooLarge = whyTooLarge(files)
  if (tooLarge) refuse(tooLarge)
  return files.map(({ at, name, modified }) => ({ name, modified, bytes: onFile(at, () => fs.readFileSync(at)) }))
}

function openOrCreate(at: string, options: Options): OpenCampaign {
  if (fs.existsSync(at)) return openNamed(at, options)
  const game = ruleSet(
    options.rules ?? refuse(`There is no campaign at ${at}. To create it, name its game with --rules.`),
  )
  return OpenCampaign.create(
    at,
    path.parse(at).name.slice(0, LIMITS.name),
    game,
    fairChance,
    undefined,
    backupsFor(options),
  )
}

const LONGEST_VALUE = 80
const quoted = (value: string) => `“${value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value}”`

function entryLines({ name, summary, match, notes }: PreviewEntry, choice: Choice | undefined, options: Options) {
  const under = (line: string, remarks: string[]) => [line, ...remarks.map((remark) => `  ${remark}`)]
  if (!match || choice === 'add') {
    const doubt = match?.doubt ? [`Taken for someone new: the roster’s ${match.name} ${match.doubt}.`] : []
    return under(`Add ${name}: ${summary}`, [...doubt, ...notes])
  }
  const conflicts = match.conflicts.map(({ field, mine, theirs }) =>
    options.preferFile
      ? `${field}: the file’s ${quoted(theirs)} replaces your ${quoted(mine)}.`
      : `${field}: your ${quoted(mine)} is kept. --prefer-file takes the file’s ${quoted(theirs)}.`,
  )
  if (choice === 'skip') return under(`Unchanged: ${name}${match.restored ? ', in the archive' : ''}`, conflicts)
  const restored = match.restored ? ['Brought back from the archive.'] : []
  return under(`Update ${match.name}: ${listed(match.changes, 12)}`, [...restored, ...conflicts, ...notes])
}

/** Gives the number of characters that it added or updated. */
async function importInto(campaign: OpenCampaign, files: GivenFile[], options: Options): Promise<number> {
  if (options.rules && ruleSet(options.rules) !== campaign.rules)
    refuse(`${campaign.record.name} plays ${campaign.rules.name}, and a campaign cannot change its game.`)
  const pending = await PendingImport.read(campaign, files, showProgress, options).finally(endProgress)
  const { entries, notes, problems } = pending.preview
  const choices = pending.choices(options.copies ? entries.map(() => 'add') : [])
  const done = tally(choices)
  const changed = options.dryRun ? 0 : done.added + done.updated
  if (changed) campaign.write((context) => writeImport(context, pending.plan(context.file, { choices })))

  const outcome = options.dryRun ? 'This was a dry run, and nothing was changed.' : doneWords(done)
  const report = [...entries.flatMap((entry, i) => entryLines(entry, choices[i], options)), ...notes, outcome]
  if (entries.length) console.log(report.map(oneLine).join('\n'))
  if (problems.length) {
    console.error(problems.map(oneLine).join('\n'))
    process.exitCode = 1
  }
  return changed
}

/** Those who can be read come in. Each who cannot is named on standard error, and the exit code is then 1. */
export async function importCommand(campaignPath: string, paths: string[], options: Options): Promise<void> {
  const files = readFiles(paths)
  const at = path.resolve(campaignPath)
  let isWanted = fs.existsSync(at)
  const campaign = openOrCreate(at, options)
  try {
    if (await importInto(campaign, files, options)) isWanted = true
  } finally {
    campaign.close()
    if (!isWanted) fs.rmSync(at)
  }
}
