import { toValue, type MaybeRefOrGetter } from 'vue'
import type { z } from 'zod'
import * as calls from '@shared/api/calls/writes'
import { editCharacter } from '@shared/api/commands/characters'
import type { Draft } from '@shared/engine/characters'
import type { CommandRequest } from '@shared/engine/command'
import type { InputLog } from '@shared/engine/dice/real-table'
import type { Id } from '@shared/engine/records'
import { orComplain } from './client'
import { write } from './write-queue'

type Named<Input> = { name: string; input: Input }

/**
 * For a caller that shows a refusal itself. Give a getter if the input is built from records that may yet change, and
 * the `intent` of any unsent text that the command carries.
 */
export const trySend = <Input extends z.ZodType>(
  { name }: Named<Input>,
  input: MaybeRefOrGetter<z.input<Input>>,
  overrides?: InputLog,
  intent?: string,
) => write(calls.sendCommand, (stamp) => ({ name, input: toValue(input), overrides, ...stamp }), intent)

/** Sends a command. It gives undefined, and tells the GM why, if it is refused. */
export const send = async <Input extends z.ZodType>(
  command: Named<Input>,
  input: MaybeRefOrGetter<z.input<Input>>,
  overrides?: InputLog,
) => orComplain(await trySend(command, input, overrides))

export const sendRequest = async (request: CommandRequest, intent?: string) =>
  orComplain(await write(calls.sendCommand, (stamp) => ({ ...request, ...stamp }), intent))

/** Sets a character's fields directly, whatever the rules say. `what` names it for Undo. */
export const edit = (who: Id, what: string, change: MaybeRefOrGetter<Draft>) =>
  send(editCharacter, () => ({ who, what, change: toValue(change) }))

export const amend = async (change: Omit<z.input<typeof calls.amendCommand.input>, 'revision'>) =>
  orComplain(await write(calls.amendCommand, (stamp) => ({ ...change, ...stamp })))

export const tryAnswer = (answers: InputLog, appRollsTheRest = false) =>
  write(calls.answerQuestion, (stamp) => ({ answers, appRollsTheRest, ...stamp }))

export const answer = async (answers: InputLog, appRollsTheRest = false) =>
  orComplain(await tryAnswer(answers, appRollsTheRest))

export const cancelQuestion = async () => orComplain(await write(calls.cancelQuestion, ({ intent }) => ({ intent })))

export const undo = async (to?: number) => orComplain(await write(calls.undo, ({ intent }) => ({ to, intent })))

export const redo = async () => orComplain(await write(calls.redo, ({ intent }) => ({ intent })))

export const redoAll = async () => orComplain(await write(calls.redo, ({ intent }) => ({ all: true, intent })))
