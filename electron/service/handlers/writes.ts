import * as calls from '@shared/api/calls/writes'
import { handle } from '../handler'
import { amend, answer, cancel, command, redo, undo } from '../write-path'

export const handlers = [
  handle(calls.sendCommand, (service, input) => service.write((context) => command(context, input), input.intent)),
  handle(calls.answerQuestion, (service, input) => service.write((context) => answer(context, input), input.intent)),
  handle(calls.amendCommand, (service, input) => service.write((context) => amend(context, input), input.intent)),
  handle(calls.cancelQuestion, (service, { intent }) => service.write(cancel, intent)),
  handle(calls.undo, (service, { to, intent }) => service.write((context) => undo(context, to), intent)),
  handle(calls.redo, (service, { all, intent }) => service.write((context) => redo(context, all), intent)),
]
