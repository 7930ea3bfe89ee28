import { parseOrRefuse } from '../engine/fields'
import { profileSchema } from '../engine/records'
import { asTyped, entriesOf, unquoted } from './typed-list'

/** Each once, whatever its letter case, as it was first spelt. */
export const distinctTags = (tags: string[]): string[] =>
  [...Map.groupBy(tags, (tag) => tag.toLowerCase()).values()].flatMap((spellings) => spellings.slice(0, 1))

export const hasTag = ({ tags }: { tags: string[] }, wanted: string) =>
  tags.some((tag) => tag.toLowerCase() === wanted.toLowerCase())

export const readTags = (typed: string): string[] =>
  parseOrRefuse(profileSchema.shape.tags, distinctTags(entriesOf(typed).map(unquoted)))

export const tagsAsTyped = (tags: string[]) => tags.map((tag) => asTyped(tag)).join(', ')
