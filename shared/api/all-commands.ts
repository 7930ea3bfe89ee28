import { commandsIn, type Command } from '../engine/command'
import { refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'

const common = commandsIn(
  import.meta.glob<Record<string, Command>>(['./commands/*.ts', '../*/*-commands.ts'], { eager: true }),
)

export const allCommands = (rules: RuleSet): Command[] => [...common, ...rules.commands]

export const findCommand = (rules: RuleSet, name: string): Command =>
  allCommands(rules).find((command) => command.name === name) ??
  refuse(`${rules.name} has no command called “${name}”.`)
