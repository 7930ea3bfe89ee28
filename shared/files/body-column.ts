import { choiceCell } from './cells'
import { BODIES, type Body } from '../engine/bodies'

const OTHER_WORDS: Record<string, Body> = {
  human: 'person',
  humanoid: 'person',
  animal: 'beast',
  monster: 'beast',
  robot: 'machine',
  bot: 'machine',
  drone: 'machine',
  ship: 'vehicle',
}

export const bodyColumn = {
  header: 'Body',
  aliases: ['Body type'],
  write: ({ sheet }: { sheet: { body: Body } }) => sheet.body,
  read: (cell: string) => ({ body: choiceCell(cell, BODIES, OTHER_WORDS) }),
}
