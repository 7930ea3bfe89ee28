import { creatureOf, groupsAmong, pluralOf } from '../engine/fight/groups'
import type { JournalLine } from '../engine/journal'
import { SIDES, type Character } from '../engine/records'
import { joined, plain, say, toned, type Phrase } from '../engine/text/phrase'
import { summaryOf } from './summary'

type Line = Pick<JournalLine, 'text' | 'who'>

export interface Upkeep {
  /** What is about no one combatant, such as "Round 2 begins". */
  headline: Phrase
  /** One for each combatant or group to whom something happened: the party, then allies, then the rest. */
  lines: Phrase[]
}

/** "1–3, 5", from the numbers or letters that tell copies apart. */
function inRanges(marks: string[]): string {
  const runs: string[][] = []
  for (const mark of marks) {
    const run = runs.at(-1)
    if (run && Number(run.at(-1)) + 1 === Number(mark)) run.push(mark)
    else runs.push([mark])
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', '))).join(', ')
}

/** What a story says after the name that it opens with, or null if it opens otherwise. */
const afterName = ({ name }: Character, [first, ...rest]: Phrase) => (first === name ? rest : null)

function ownLine(character: Character, story: Phrase): Phrase {
  const rest = afterName(character, story)
  return rest ? say`${toned('strong', character.name)}${rest}` : story
}

/** "Thugs: each of 1–3 bleeds Fatigue 1; 5 dies" */
function groupLine(creature: string, copies: Character[], storyOf: (copy: Character) => Phrase): Phrase {
  const markOf = ({ name }: Character) => (name.startsWith(`${creature} `) ? name.slice(creature.length + 1) : name)
  const stories = copies
    .toSorted((a, b) => a.id - b.id)
    .map((copy) => ({ mark: markOf(copy), rest: afterName(copy, storyOf(copy)), whole: storyOf(copy) }))
  const alike = Map.groupBy(stories, ({ rest, whole }) => plain(rest ?? whole))
  const parts = [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map(({ rest, whole }) => {
      const marks = inRanges(same.map(({ mark }) => mark))
      return rest ? say`${same.length > 1 && 'each of '}${marks}${rest}` : whole
    }),
  )
  return say`${toned('strong', pluralOf(creature))}: ${joined(parts, '; ')}`
}

/** Sorts the lines of a round's upkeep by whom they are about. `combatants` are in turn order. */
export function upkeepOf(lines: readonly Line[], combatants: readonly Character[]): Upkeep {
  const byId = new Map(combatants.map((one) => [one.id, one]))
  const linesOf = Map.groupBy(lines, ({ who: [first = 0, second], text }) => {
    const subject = byId.get(first)
    return subject && (second === undefined || afterName(subject, text)) ? subject : null
  })
  const storyOf = (one: Character) => summaryOf(linesOf.get(one) ?? [])
  const groups = [...groupsAmong(combatants).values()]
  const groupOf = new Map(groups.flatMap((copies) => copies.map((copy) => [copy, copies] as const)))

  const concerned = combatants
    .filter((one) => linesOf.has(one))
    .sort((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side))
  const together = [...Map.groupBy(concerned, (one) => groupOf.get(one) ?? one).values()]
  return {
    headline: summaryOf(linesOf.get(null) ?? []),
    lines: together.flatMap(([first, ...more]) => {
      if (!first) return []
      return [more.length ? groupLine(creatureOf(first), [first, ...more], storyOf) : ownLine(first, storyOf(first))]
    }),
  }
}
