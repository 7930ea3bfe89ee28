import * as calls from '@shared/api/calls/writes'
import { handle } from '../handler'
import { amend, answer, cancel, command, redo, undo } from '../write-path'

export const handlers = [
  handle(calls.sendCommand, (service, input) => service.write((game) => command(game, input))),
  handle(calls.answerQuestion, (service, input) => service.write((game) => answer(game, input))),
  handle(calls.amendCommand, (service, input) => service.write((game) => amend(game, input))),
  handle(calls.cancelQuestion, (service) => service.write(cancel)),
  handle(calls.undo, (service, { to }) => service.write((game) => undo(game, to))),
  handle(calls.redo, (service, { all }) => service.write((game) => redo(game, all))),
]
