import type { ActionRules } from '../engine/actions/rules'
import { actionWords } from '../engine/actions/words'
import type { Character, GameTypes } from '../engine/records'
import { passage, type Section } from './blocks'
import { CAPTION, STRONG } from './marks'
import { table } from './table'

/** The items that a character carries, less those that are used up. With none, there is no table. */
export function itemsTable(rules: ActionRules<GameTypes>, character: Character | null, width: number): Section[] {
  const items = character?.state.items.filter(({ reusable, uses }) => reusable || uses) ?? []
  if (!items.length) return []
  const rows = items.map((item) => [
    item.name,
    passage(actionWords(rules, item).join(' · '), CAPTION),
    passage(item.reusable ? 'Any' : item.uses, STRONG),
  ])
  return [
    table({
      title: 'Items',
      width,
      columns: [
        ['Item', 0],
        ['What it does', 120],
        ['Uses', width - 50],
      ],
      rows,
    }),
  ]
}
