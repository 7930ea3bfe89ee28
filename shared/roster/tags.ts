import { profileSchema } from '../engine/records'
import { parseOrRefuse } from '../engine/records/fields'
import { asTyped, entriesOf, unquoted } from './typed-list'

const spellingsOf = (tags: string[]) => [...Map.groupBy(tags, (tag) => tag.toLowerCase()).values()]

/** Each once, whatever its letter case, as it was first spelt. */
export const distinctTags = (tags: string[]): string[] => spellingsOf(tags).flatMap((all) => all.slice(0, 1))

/** Each tag that they have, with how many have it, the commonest first. */
export const tagCounts = (entries: { tags: string[] }[]) =>
  spellingsOf(entries.flatMap(({ tags }) => tags))
    .map(([tag = '', ...others]) => ({ tag, count: 1 + others.length }))
    .sort((a, b) => b.count - a.count)

export const hasTag = ({ tags }: { tags: string[] }, wanted: string) =>
  tags.some((tag) => tag.toLowerCase() === wanted.toLowerCase())

export const readTags = (typed: string): string[] =>
  parseOrRefuse(profileSchema.shape.tags, distinctTags(entriesOf(typed).map(unquoted)))

export const tagsAsTyped = (tags: string[]) => tags.map((tag) => asTyped(tag)).join(', ')
