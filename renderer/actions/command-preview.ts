import { findCommand } from '@shared/api/all-commands'
import { sourceOf } from '@shared/api/page-records'
import { runCommand, type CommandRequest } from '@shared/engine/command'
import type { Ask } from '@shared/engine/dice/question'
import { journalLines } from '@shared/engine/journal'
import { runPreview } from '@shared/engine/preview'
import type { Character } from '@shared/engine/records'
import { joined, say, toned, type Phrase } from '@shared/engine/text/phrase'
import type { World } from '@shared/engine/world'
import { useCampaign } from '../campaign/store'

const MOST_LINES = 6

function askWords(ask: Ask, world: World): Phrase {
  const name = world.characters.lastKnown(ask.who)?.name
  if (ask.kind === 'card') return say`${name} flips a card`
  if (ask.kind === 'decision') return say`You are asked about ${name ?? 'the night’s rest'}`
  const { brief } = ask
  const title = brief?.title ?? world.rules.rolls[ask.purpose]?.label
  const odds = brief?.odds !== undefined && toned('strong', world.rules.percent(brief.odds))
  return joined([say`${name} rolls: ${title}`, odds, brief?.detail])
}

/** What a command would do, up to its first die, card or decision. `uncached` are characters that the page does not keep. */
export function previewOf(
  { name, input }: CommandRequest,
  uncached: Character[],
): { preview: Phrase[]; refusal: string | null } {
  const { rules, records } = useCampaign()
  const kept = sourceOf(records)
  const source = {
    ...kept,
    characters: (id: number) => kept.characters(id) ?? uncached.find((other) => other.id === id),
  }
  const { world, asks, refusal } = runPreview(rules, source, (preview) =>
    runCommand(preview, findCommand(rules, name), input),
  )
  if (refusal) return { preview: [], refusal }

  const reported = journalLines(world).filter(({ quiet }) => !quiet)
  const lines = [
    ...reported.map(({ text, detail }) => joined([text, detail])),
    ...asks.map((ask) => askWords(ask, world)),
  ]
  const more = lines.length - MOST_LINES
  return { preview: more > 1 ? [...lines.slice(0, MOST_LINES), toned('quiet', `and ${more} more`)] : lines, refusal }
}
