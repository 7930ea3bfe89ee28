import { z } from 'zod'
import { command } from '../../engine/command'
import { isOutcome } from '../../engine/outcome'
import type { Id } from '../../engine/records'
import { idField, text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { refuse } from '../../engine/refusal'
import type { World } from '../../engine/world'
import { noted } from '../../journal/outcomes'

const noteSchema = z.object({
  text: text('A note', LIMITS.note).trim().min(1, 'Write the note first.'),
  shared: z.boolean().default(false),
})

function checkIsNote(world: World, line: Id): void {
  if (!isOutcome(noted, world.journal.get(line))) refuse('That line is not a note.')
}

export const addNote = command('addNote', {
  input: noteSchema,
  run(world, note) {
    world.report(noted, note)
    return 'Add a note'
  },
})

export const editNote = command('editNote', {
  input: noteSchema.extend({ line: idField }),
  run(world, { line, ...note }) {
    checkIsNote(world, line)
    world.journal.update(line, { data: note, text: [note.text], seen: note.shared ? [note.text] : undefined })
    return 'Edit a note'
  },
})

export const deleteNote = command('deleteNote', {
  input: z.object({ line: idField }),
  run(world, { line }) {
    checkIsNote(world, line)
    world.journal.remove(line)
    return 'Delete a note'
  },
})
