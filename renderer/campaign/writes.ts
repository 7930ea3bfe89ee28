import { toValue, type MaybeRefOrGetter } from 'vue'
import type { z } from 'zod'
import type { Reply } from '@shared/api/call'
import * as calls from '@shared/api/calls/writes'
import type { Order } from '@shared/api/command'
import { editCharacter } from '@shared/api/commands/characters'
import type { Draft } from '@shared/engine/characters'
import type { Tape } from '@shared/engine/real-table'
import type { Id } from '@shared/engine/records'
import { notice } from '../ui/notices'
import { orComplain, request } from './client'
import { useCampaign } from './store'

type Written = Promise<Reply<calls.Written>>

let latest: Promise<unknown> = Promise.resolve()

/** This page's writes go one at a time, each with the revision that the one before it left. */
function inTurn(write: (revision: number) => Written): Written {
  const { records } = useCampaign()
  const written = latest.then(() => write(records.revision))
  // A complaint about an earlier try is out of date once something has worked.
  latest = written.then(({ ok }) => ok && notice.value?.problem && (notice.value = null)).catch(() => {})
  return written
}

type Named<Input> = { name: string; input: Input }

/** For a caller that shows a refusal itself. Give a getter if the input is built from records that may yet change. */
export const trySend = <Input extends z.ZodType>(
  command: Named<Input>,
  input: MaybeRefOrGetter<z.input<Input>>,
  rulings?: Tape,
) => inTurn((revision) => request(calls.sendCommand, { name: command.name, input: toValue(input), rulings, revision }))

/** Sends a command. It gives undefined, and tells the GM why, if it is refused. */
export const send = async <Input extends z.ZodType>(
  command: Named<Input>,
  input: MaybeRefOrGetter<z.input<Input>>,
  rulings?: Tape,
) => orComplain(await trySend(command, input, rulings))

export const sendOrder = async (order: Order) =>
  orComplain(await inTurn((revision) => request(calls.sendCommand, { ...order, revision })))

/** The GM's last word on a character. `what` names it for Undo. */
export const edit = (who: Id, what: string, change: MaybeRefOrGetter<Draft>) =>
  send(editCharacter, () => ({ who, what, change: toValue(change) }))

export const amend = async (change: Omit<z.input<typeof calls.amendCommand.input>, 'revision'>) =>
  orComplain(await inTurn((revision) => request(calls.amendCommand, { ...change, revision })))

export const tryAnswer = (answers: Tape, appRollsTheRest = false) =>
  inTurn((revision) => request(calls.answerQuestion, { answers, appRollsTheRest, revision }))

export const answer = async (answers: Tape, appRollsTheRest = false) =>
  orComplain(await tryAnswer(answers, appRollsTheRest))

export const cancelQuestion = async () => orComplain(await inTurn(() => request(calls.cancelQuestion, {})))

export const undo = async (to?: number) => orComplain(await inTurn(() => request(calls.undo, { to })))

export const redo = async () => orComplain(await inTurn(() => request(calls.redo, {})))

export const redoAll = async () => orComplain(await inTurn(() => request(calls.redo, { all: true })))
