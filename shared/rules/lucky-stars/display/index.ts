import type { DisplayRules } from '../../../players/rules'

export const display: DisplayRules<never> = {
  healthWord: () => '',
  openState: () => ({ score: '', bar: { span: 1, marks: [], parts: [] }, injuries: [], conditions: [] }),
  card: () => null,
}
