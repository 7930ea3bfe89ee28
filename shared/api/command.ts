import type { z } from 'zod'
import { parseOrRefuse } from '../engine/fields'
import type { Game } from '../engine/records'
import { noticeTurnUsed, settleTurn } from '../engine/turns'
import type { World } from '../engine/world'
import { holdBackCards } from '../players/held-cards'

/** A change to a campaign. The main process runs it for real; the renderer runs it only to look ahead. */
export interface Command<out G extends Game = Game, Input extends z.ZodType = z.ZodType> {
  name: string
  input: Input
  /** Refused if the campaign has changed since the sender last heard of it. */
  fresh?: boolean
  /** Returns the words that follow "Undo". */
  run(world: World<G>, input: z.output<Input>): string
}

/** A command by name, with its input, ready to send. */
export interface Order {
  name: string
  input: unknown
}

/** Each game makes its own with this, so that its commands see its own records. */
export const commandsFor =
  <G extends Game>() =>
  <Input extends z.ZodType>(name: string, definition: Omit<Command<G, Input>, 'name'>): Command<G, Input> => ({
    name,
    ...definition,
  })

/** A command that every game has. */
export const command = commandsFor<Game>()

export const order = <Input extends z.ZodType>(
  { name }: { name: string; input: Input },
  input: z.input<Input>,
): Order => ({
  name,
  input,
})

export function runCommand<G extends Game>(world: World<G>, command: Command<G>, input: unknown): string {
  const label = command.run(world, parseOrRefuse(command.input, input))
  noticeTurnUsed(world)
  settleTurn(world)
  holdBackCards(world)
  return label
}

/** Every command exported by the files of a `commands/` folder, which export nothing else. */
export const commandsIn = <G extends Game>(files: Record<string, Record<string, Command<G>>>): Command<G>[] =>
  Object.values(files).flatMap((file) => Object.values(file))
