import { readCharacters } from '@shared/api/calls/characters'
import { handle } from '../handler'

export const handlers = [
  handle(readCharacters, ({ campaign }, { ids }) => ids.flatMap((id) => campaign.file.read('characters', id) ?? [])),
]
