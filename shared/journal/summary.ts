import { acted } from '../engine/actions/perform'
import type { JournalLine } from '../engine/journal'
import { isOutcome } from '../engine/outcome'
import { joined, listed, plain, say, type Phrase } from '../engine/text/phrase'

/** What some lines in a row say of one subject. A line that starts with nobody's name has none. */
interface Story {
  subject: string | null
  clauses: Phrase[]
}

/** So many with the same story are told as one. */
const CROWD = 3

function storiesIn(texts: Phrase[]): Story[] {
  const stories: Story[] = []
  for (const text of texts) {
    const [subject, verb, ...rest] = text
    const last = stories.at(-1)
    if (typeof subject !== 'string' || typeof verb !== 'string' || !verb.startsWith(' ')) {
      stories.push({ subject: null, clauses: [text] })
      continue
    }
    const clause = [verb.slice(1), ...rest]
    if (last?.subject !== subject) stories.push({ subject, clauses: [clause] })
    else last.clauses.push(clause)
  }
  return stories
}

/** The rolls of an action against a crowd go last, where they cannot push what came of it out of sight. */
export function resultsFirst(lines: readonly JournalLine[]): readonly JournalLine[] {
  const [first] = lines
  if (!first || !isOutcome(acted, first) || first.data.targets.length < CROWD) return lines
  return lines.toSorted((a, b) => Number(a.kind === 'roll') - Number(b.kind === 'roll'))
}

/** Several lines as one, in which nobody is named twice running and a crowd's shared fate is told once. */
export function summaryOf(lines: readonly Pick<JournalLine, 'text'>[]): Phrase {
  const stories = storiesIn(lines.map(({ text }) => text)).map(({ subject, clauses }) => ({
    subject,
    told: joined(clauses),
  }))
  const alike = Map.groupBy(
    stories.filter(({ subject }) => subject !== null),
    ({ told }) => plain(told),
  )
  return joined(
    stories.map((story) => {
      const { subject, told } = story
      if (subject === null) return told
      const crowd = alike.get(plain(told)) ?? []
      const names = [...new Set(crowd.flatMap((other) => other.subject ?? []))]
      if (names.length < Math.max(CROWD, crowd.length)) return say`${subject} ${told}`
      return story === crowd[0] && say`Each of ${listed(names)} ${told}`
    }),
  )
}
