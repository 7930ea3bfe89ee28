import type { z } from 'zod'
import { noticeTurnUsed, settleTurn } from './fight/turns'
import { holdBackCards } from './held-cards'
import type { GameTypes } from './records'
import { parseOrRefuse } from './records/fields'
import type { World } from './world'

/** A change to a campaign. The main process runs it for real; the renderer runs it only for a preview. */
export interface Command<out G extends GameTypes = GameTypes, Input extends z.ZodType = z.ZodType> {
  name: string
  input: Input
  /** Refused if the campaign has changed since the sender last heard of it. */
  fresh?: boolean
  /** Returns the words that follow "Undo". */
  run(world: World<G>, input: z.output<Input>): string
}

/** A command by name, with its input, ready to send. */
export interface CommandRequest {
  name: string
  input: unknown
}

/** Each game makes its own with this, so that its commands see its own records. */
export const commandsFor =
  <G extends GameTypes>() =>
  <Input extends z.ZodType>(name: string, definition: Omit<Command<G, Input>, 'name'>): Command<G, Input> => ({
    name,
    ...definition,
  })

/** A command that every game has. */
export const command = commandsFor<GameTypes>()

export const toRequest = <Input extends z.ZodType>(
  { name }: { name: string; input: Input },
  input: z.input<Input>,
): CommandRequest => ({
  name,
  input,
})

export function runCommand<G extends GameTypes>(world: World<G>, command: Command<G>, input: unknown): string {
  const label = command.run(world, parseOrRefuse(command.input, input))
  noticeTurnUsed(world)
  settleTurn(world)
  world.rules.settle?.(world)
  holdBackCards(world)
  return label
}

/** Every command exported by some files of commands, which export nothing else. */
export const commandsIn = <G extends GameTypes>(files: Record<string, Record<string, Command<G>>>): Command<G>[] =>
  Object.values(files).flatMap((file) => Object.values(file))
