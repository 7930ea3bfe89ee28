import { refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'

const IMPORTS: Record<string, () => Promise<RuleSet>> = {
  'saga-machine': async () => (await import('@shared/rules/saga-machine/rule-set')).sagaMachine,
  'these-lucky-stars': async () => (await import('@shared/rules/lucky-stars/rule-set')).luckyStars,
}

const loaded = new Map<string, Promise<RuleSet>>()

/** A worker loads only the game that it plays. Those who ask for one game are answered in the order of asking. */
export function loadRules(id: string): Promise<RuleSet> {
  const rules = loaded.get(id) ?? IMPORTS[id]?.() ?? refuse(`There is no game called “${id}”.`)
  loaded.set(id, rules)
  return rules
}
